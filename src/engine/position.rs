//! A pair of numbers.

use super::boolean::And;
use super::kinds::IfNumber;
use super::marker::markers;
use super::number::{Equal, Number};

markers! {
    /// A position, as two [`typenum`] numbers: `At<Row, Column>` in a maze, and `At<X, Y>` on a
    /// plateau. It prints as a pair, such as `(12, 7)`.
    pub struct At<First, Second>;
}

/// An [`At`].
pub trait Position {
    /// The position as a value.
    const POINT: Point = (Self::First::VALUE, Self::Second::VALUE);
    /// The row, or x.
    type First: Number;
    /// The column, or y.
    type Second: Number;
}

impl<A: Number, B: Number> Position for At<A, B> {
    type First = A;
    type Second = B;
}

pub type First<P> = <P as Position>::First;
pub type Second<P> = <P as Position>::Second;

pub type SamePlace<P, Q> = And<Equal<First<P>, First<Q>>, Equal<Second<P>, Second<Q>>>;
pub type IfPosition<Test, P, Q> =
    At<IfNumber<Test, First<P>, First<Q>>, IfNumber<Test, Second<P>, Second<Q>>>;

/// A position as a value. It is signed, because a picture may show the cell before row or column 0.
pub type Point = (i64, i64);

/// `a == b`, which a `const fn` cannot write for tuples.
pub const fn same_point(a: Point, b: Point) -> bool {
    a.0 == b.0 && a.1 == b.1
}
