//! A pair of numbers.

use super::answer::{And, IfNumber};
use super::cell::Cell;
use super::grid::{CellAt, NewGrid};
use super::marker::markers;
use super::number::{BeforeZero, Equal, Number};
use super::trie::Trie;

markers! {
    /// A position, as two [`typenum`] numbers: `At<Row, Column>` in a maze, and `At<X, Y>` on a
    /// plateau.
    pub struct At<First, Second>;
}

/// An [`At`].
pub trait Position {
    /// The position as a value.
    const POINT: Point = (signed::<Self::First>(), signed::<Self::Second>());
    /// The row, or x.
    type First: Number;
    /// The column, or y.
    type Second: Number;
    /// The cell of the grid `G` here.
    type CellIn<G: Trie>: Cell;
    /// The grid `G` with the cell `X` here.
    type Put<G: Trie, X: Cell>: Trie;
}

impl<A: Number, B: Number> Position for At<A, B> {
    type First = A;
    type Second = B;
    type CellIn<G: Trie> = CellAt<G, A, B>;
    type Put<G: Trie, X: Cell> = NewGrid<G, A, B, X>;
}

pub type First<P> = <P as Position>::First;
pub type Second<P> = <P as Position>::Second;

pub type SamePlace<P, Q> = And<Equal<First<P>, First<Q>>, Equal<Second<P>, Second<Q>>>;
pub type IfPosition<Test, P, Q> =
    At<IfNumber<Test, First<P>, First<Q>>, IfNumber<Test, Second<P>, Second<Q>>>;

/// A position as a value. It is signed, as a picture may show the cell before row or column 0.
pub type Point = (i64, i64);

const fn signed<N: Number>() -> i64 {
    if N::VALUE == BeforeZero::VALUE {
        -1
    } else {
        N::VALUE as i64
    }
}
