//! The four moves.

use super::route::Moves;
use crate::engine::boolean::{Bool, True};
use crate::engine::cell::Cell;
use crate::engine::marker::{Sealed, markers};
use crate::engine::number::Number;
use crate::engine::sequence::{Element, items};
use crate::values;

markers! {
    /// A move towards row 0.
    pub struct Up;
    /// A move away from row 0.
    pub struct Down;
    /// A move towards column 0.
    pub struct Left;
    /// A move away from column 0.
    pub struct Right;
}

/// [`Up`], [`Down`], [`Left`] or [`Right`].
#[diagnostic::on_unimplemented(
    message = "expected a move (`Up`, `Down`, `Left` or `Right`), found `{Self}`",
    label = "not a move"
)]
pub trait Direction:
    Sealed + Moves + Element<ItemValue = values::Direction, IsOneItem = True>
{
    /// The direction as a value.
    const VALUE: values::Direction;

    /// The row that this move leads to from row `R`.
    #[doc(hidden)]
    type Row<R: Number>: Number;
    /// The column that this move leads to from column `C`.
    #[doc(hidden)]
    type Column<C: Number>: Number;
    /// Whether the cell `C` has a thin wall on the side that this move leaves by.
    #[doc(hidden)]
    type Side<C: Cell>: Bool;
}

impl Direction for Up {
    const VALUE: values::Direction = values::Direction::Up;
    type Row<R: Number> = R::OneLess;
    type Column<C: Number> = C;
    type Side<C: Cell> = C::Up;
}

impl Direction for Down {
    const VALUE: values::Direction = values::Direction::Down;
    type Row<R: Number> = R::OneMore;
    type Column<C: Number> = C;
    type Side<C: Cell> = C::Down;
}

impl Direction for Left {
    const VALUE: values::Direction = values::Direction::Left;
    type Row<R: Number> = R;
    type Column<C: Number> = C::OneLess;
    type Side<C: Cell> = C::Left;
}

impl Direction for Right {
    const VALUE: values::Direction = values::Direction::Right;
    type Row<R: Number> = R;
    type Column<C: Number> = C::OneMore;
    type Side<C: Cell> = C::Right;
}

items!(values::Direction: Up, Down, Left, Right);
