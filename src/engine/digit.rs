//! Uses the last digits of two coordinates to select part of a [`Quadtree`].
//!
//! The last bit of a row and the last bit of a column together select one of a square's four
//! quarters. In the same way, their last digits in base 4 select a quarter of a quarter.

use super::boolean::{Bool, False, True};
use super::cell::{Cell, Empty};
use super::quadtree::{BottomLeft, BottomRight, Part, Quadtree, TopLeft, TopRight};

/// One of the four quarters of a square.
pub trait Quarter {
    /// This quarter of the square `T`.
    type Of<T: Quadtree>: Quadtree;
    /// The square that has `T` as this quarter, and is otherwise empty.
    type Holding<T: Quadtree>: Quadtree;
}

impl Quarter for TopLeft {
    type Of<T: Quadtree> = Part<T, Self>;
    type Holding<T: Quadtree> = (T, Empty, Empty, Empty);
}

impl Quarter for TopRight {
    type Of<T: Quadtree> = Part<T, Self>;
    type Holding<T: Quadtree> = (Empty, T, Empty, Empty);
}

impl Quarter for BottomLeft {
    type Of<T: Quadtree> = Part<T, Self>;
    type Holding<T: Quadtree> = (Empty, Empty, T, Empty);
}

impl Quarter for BottomRight {
    type Of<T: Quadtree> = Part<T, Self>;
    type Holding<T: Quadtree> = (Empty, Empty, Empty, T);
}

/// The last bit of a row or a column.
pub trait Bit: Bool {
    /// The quarter that is selected if this is the row's bit and `Column` is the column's.
    type Quarter<Column: Bit>: Quarter;
    /// If this is the column's bit, the quarter that it selects in the upper half and in the lower
    /// half.
    type Upper: Quarter;
    type Lower: Quarter;
}

impl Bit for False {
    type Quarter<Column: Bit> = Column::Upper;
    type Upper = TopLeft;
    type Lower = BottomLeft;
}

impl Bit for True {
    type Quarter<Column: Bit> = Column::Lower;
    type Upper = TopRight;
    type Lower = BottomRight;
}

/// A digit in base 4: a pair of bits, with the high one first.
pub trait Digit {
    type High: Bit;
    type Low: Bit;
    /// The quarter that is selected if this is the row's digit and `Column` is the column's.
    type Outer<Column: Digit>: Quarter;
    /// The quarter that the two digits select inside the `Outer` one.
    type Inner<Column: Digit>: Quarter;
    /// The sixteenth of the square `T` that the two digits select.
    type Pick<Column: Digit, T: Quadtree>: Quadtree;
    /// The cell that the two digits select in a `Block` of 4 × 4 cells.
    type Cell<Column: Digit, Block: Quadtree>: Cell;
}

impl<High: Bit, Low: Bit> Digit for (High, Low) {
    type High = High;
    type Low = Low;
    type Outer<Column: Digit> = High::Quarter<Column::High>;
    type Inner<Column: Digit> = Low::Quarter<Column::Low>;
    type Pick<Column: Digit, T: Quadtree> = Sixteenth<T, Self, Column>;
    type Cell<Column: Digit, Block: Quadtree> = <Sixteenth<Block, Self, Column> as Quadtree>::Cell;
}

type Sixteenth<T, R, C> = Of<<R as Digit>::Inner<C>, Of<<R as Digit>::Outer<C>, T>>;
/// The square that has `T` as the sixteenth that the digits `R` and `C` choose, and is otherwise empty.
pub type Embed<T, R, C> = Holding<<R as Digit>::Outer<C>, Holding<<R as Digit>::Inner<C>, T>>;

pub type Of<Q, T> = <Q as Quarter>::Of<T>;
pub type Holding<Q, T> = <Q as Quarter>::Holding<T>;
