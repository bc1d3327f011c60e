//! The four moves.

use crate::engine::answer::Answer;
use crate::engine::marker::{Sealed, markers};
use crate::engine::number::Number;
use crate::engine::sequence::Letter;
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
pub trait Direction: Sealed + Letter {
    /// The direction as a value.
    const VALUE: values::Direction;

    /// The row that this move leads to from row `R`.
    #[doc(hidden)]
    type Row<R: Number>: Number;
    /// The column that it leads to from column `C`.
    #[doc(hidden)]
    type Column<C: Number>: Number;
    /// Of a cell's four sides, the one that it crosses.
    #[doc(hidden)]
    type Side<U: Answer, D: Answer, L: Answer, R: Answer>: Answer;
}

impl Direction for Up {
    const VALUE: values::Direction = values::Direction::Up;
    type Row<R: Number> = R::Previous;
    type Column<C: Number> = C;
    type Side<U: Answer, D: Answer, L: Answer, R: Answer> = U;
}

impl Direction for Down {
    const VALUE: values::Direction = values::Direction::Down;
    type Row<R: Number> = R::Next;
    type Column<C: Number> = C;
    type Side<U: Answer, D: Answer, L: Answer, R: Answer> = D;
}

impl Direction for Left {
    const VALUE: values::Direction = values::Direction::Left;
    type Row<R: Number> = R;
    type Column<C: Number> = C::Previous;
    type Side<U: Answer, D: Answer, L: Answer, R: Answer> = L;
}

impl Direction for Right {
    const VALUE: values::Direction = values::Direction::Right;
    type Row<R: Number> = R;
    type Column<C: Number> = C::Next;
    type Side<U: Answer, D: Answer, L: Answer, R: Answer> = R;
}

crate::engine::sequence::letters!(Up => 'U', Down => 'D', Left => 'L', Right => 'R');
