//! What a grid can hold at one position. Each game gives these its own meaning:
//!
//! | Cell       | In a maze    | On a plateau                  | In a set of positions |
//! | ---------- | ------------ | ----------------------------- | --------------------- |
//! | [`Empty`]  | off the grid | clear ground                  | not a member          |
//! | [`Open`]   | an alley     |                               |                       |
//! | [`Solid`]  | a tree       | an obstacle or a parked rover |                       |
//! | [`Marked`] | a goal       | a scent                       | a member              |

use core::marker::PhantomData;

use super::boolean::{Bool, False, True};
use super::grid_view::{CellView, Fill};
use super::kinds::ChooseByCell;

pub trait Cell: ChooseByCell {
    /// The cell as a value.
    const VALUE: CellView;

    type IsOpen: Bool;
    type IsSolid: Bool;
    type IsMarked: Bool;

    /// Whether each side of the cell is flagged. See [`Sided`].
    type Up: Bool;
    type Down: Bool;
    type Left: Bool;
    type Right: Bool;
}

macro_rules! cells {
    ($($Cell:ident: $IsOpen:ty, $IsSolid:ty, $IsMarked:ty;)+) => {$(
        #[doc(hidden)]
        pub struct $Cell;

        impl Cell for $Cell {
            const VALUE: CellView = CellView { fill: Fill::$Cell, sides: [false; 4] };

            type IsOpen = $IsOpen;
            type IsSolid = $IsSolid;
            type IsMarked = $IsMarked;

            type Up = False;
            type Down = False;
            type Left = False;
            type Right = False;
        }
    )+};
}

cells! {
    //      open   solid  marked
    Empty:  False, False, False;
    Open:   True,  False, False;
    Solid:  False, True,  False;
    Marked: False, False, True;
}

/// The cell `C` with a flag on each side. In a maze, the flags are thin walls.
pub struct Sided<C, Up, Down, Left, Right>(PhantomData<(C, Up, Down, Left, Right)>);

impl<C: Cell, U: Bool, D: Bool, L: Bool, R: Bool> Cell for Sided<C, U, D, L, R> {
    const VALUE: CellView = CellView {
        fill: C::VALUE.fill,
        sides: [U::VALUE, D::VALUE, L::VALUE, R::VALUE],
    };

    type IsOpen = C::IsOpen;
    type IsSolid = C::IsSolid;
    type IsMarked = C::IsMarked;

    type Up = U;
    type Down = D;
    type Left = L;
    type Right = R;
}
