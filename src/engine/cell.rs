//! What a grid can hold at one position.
//!
//! | Cell        | In a maze    | On a plateau                  | In a set of positions |
//! | ----------- | ------------ | ----------------------------- | --------------------- |
//! | [`Nothing`] | off the grid | clear ground                  | not a member          |
//! | [`Floor`]   | an alley     | a scent                       | a member              |
//! | [`Solid`]   | a tree       | an obstacle or a parked rover |                       |
//! | [`Goal`]    | a goal       |                               |                       |

use core::marker::PhantomData;

use super::answer::{Answer, No, Yes};
use crate::maze;
use crate::values::Square;

pub trait Cell: maze::Tile {
    /// The cell as a value: a packed [`Square`], or 0.
    const BYTE: u8;
    const IS_WALLED: bool = false;
    type IsFloor: Answer;
    type IsSolid: Answer;
}

/// No cell was stored here.
pub struct Nothing;
/// A cell that can be stood on.
pub struct Floor;
/// A cell that cannot.
pub struct Solid;
/// A way out.
pub struct Goal;
/// The cell `C`, with an answer for each side that says whether a thin wall stands there.
/// In a maze with any thin wall, every cell is one of these.
pub struct Walled<C, Up, Down, Left, Right>(PhantomData<(C, Up, Down, Left, Right)>);

impl Cell for Nothing {
    const BYTE: u8 = 0;
    type IsFloor = No;
    type IsSolid = No;
}

impl Cell for Floor {
    const BYTE: u8 = Square::ALLEY;
    type IsFloor = Yes;
    type IsSolid = No;
}

impl Cell for Solid {
    const BYTE: u8 = Square::TREE;
    type IsFloor = No;
    type IsSolid = Yes;
}

impl Cell for Goal {
    const BYTE: u8 = Square::GOAL;
    type IsFloor = No;
    type IsSolid = No;
}

impl<C: Cell, U: Answer, D: Answer, L: Answer, R: Answer> Cell for Walled<C, U, D, L, R> {
    const BYTE: u8 = match Square::unpack(C::BYTE) {
        Some(Square { tile, .. }) => Square {
            tile,
            walls: [U::YES, D::YES, L::YES, R::YES],
        }
        .pack(),
        None => 0,
    };
    const IS_WALLED: bool = true;
    type IsFloor = C::IsFloor;
    type IsSolid = C::IsSolid;
}
