//! A square of cells, as a tree.
//!
//! Looking up a cell in a list would take one level of recursion for each cell, and the compiler
//! only allows 128 levels. A quadtree takes one level for each *bit* of a coordinate. A square is
//! either one cell, or a tuple of its four quarters, which is called a *fork*:
//!
//! ```text
//! . #
//! . .   =   (Open, Solid, Open, Open)
//! ```
//!
//! [`Empty`] also stands for a whole empty square of any size. Empty areas therefore cost nothing,
//! so a quadtree suits both a dense maze and a few rocks on a very large plateau.

use typenum::{U0, U1};

use super::boolean::{Bool, False, Or, True};
use super::cell::{Cell, Empty, Marked, Open, Sided, Solid};
use super::grid_view::GridView;
use super::kinds::{IfNumber, IfQuadtree};
use super::number::{Number, Plus};

pub trait Quadtree: Has<TopLeft> + Has<TopRight> + Has<BottomLeft> + Has<BottomRight> {
    /// The square as a value.
    const VIEW: &'static GridView;

    type IsEmpty: Bool;
    /// Whether it is a tuple of quarters.
    type IsFork: Bool;
    /// Whether any cell in it is [`Sided`].
    type HasSides: Bool;
    /// How many of its cells are not empty.
    type Count: Number;
    /// The square itself if it is one cell, or `Empty` if it is a fork.
    type Cell: Cell;
    /// Combines this square with `Under`, which has the same size. Wherever this square is empty,
    /// the result has the cell from `Under`.
    type Overlay<Under: Quadtree>: Quadtree;
}

pub type Overlay<A, B> = <A as Quadtree>::Overlay<B>;

pub struct TopLeft;
pub struct TopRight;
pub struct BottomLeft;
pub struct BottomRight;

/// Gives the quarter `Q` of a square.
///
/// When the compiler caches a result, it also keeps the bounds of every impl that it used. So each
/// quarter has its own impl, which puts no bounds on the other three.
pub trait Has<Q> {
    type Part: Quadtree;
}

/// The quarter `Q` of the square `T`.
pub type Part<T, Q> = <T as Has<Q>>::Part;

impl<A: Quadtree, B, C, D> Has<TopLeft> for (A, B, C, D) {
    type Part = A;
}

impl<A, B: Quadtree, C, D> Has<TopRight> for (A, B, C, D) {
    type Part = B;
}

impl<A, B, C: Quadtree, D> Has<BottomLeft> for (A, B, C, D) {
    type Part = C;
}

impl<A, B, C, D: Quadtree> Has<BottomRight> for (A, B, C, D) {
    type Part = D;
}

/// A fork is a tuple and not a named struct, because debug information would repeat the struct's
/// name for every node.
impl<A: Quadtree, B: Quadtree, C: Quadtree, D: Quadtree> Quadtree for (A, B, C, D) {
    const VIEW: &'static GridView = &GridView::fork([A::VIEW, B::VIEW, C::VIEW, D::VIEW]);

    type IsEmpty = False;
    type IsFork = True;
    type HasSides = Or<Or<A::HasSides, B::HasSides>, Or<C::HasSides, D::HasSides>>;
    type Count = Plus<Plus<A::Count, B::Count>, Plus<C::Count, D::Count>>;
    type Cell = Empty;
    type Overlay<Under: Quadtree> = (
        A::Overlay<Part<Under, TopLeft>>,
        B::Overlay<Part<Under, TopRight>>,
        C::Overlay<Part<Under, BottomLeft>>,
        D::Overlay<Part<Under, BottomRight>>,
    );
}

macro_rules! leaves {
    ($([$($parameters:tt)*] $Cell:ty, is_empty: $IsEmpty:ty, has_sides: $HasSides:ty;)+) => {$(
        impl<Q, $($parameters)*> Has<Q> for $Cell {
            type Part = Self;
        }

        impl<$($parameters)*> Quadtree for $Cell {
            const VIEW: &'static GridView = &GridView::leaf(<Self as Cell>::VALUE);

            type IsEmpty = $IsEmpty;
            type IsFork = False;
            type HasSides = $HasSides;
            type Count = IfNumber<$IsEmpty, U0, U1>;
            type Cell = Self;
            type Overlay<Under: Quadtree> = IfQuadtree<$IsEmpty, Under, Self>;
        }
    )+};
}

leaves! {
    [] Empty, is_empty: True, has_sides: False;
    [] Open, is_empty: False, has_sides: False;
    [] Solid, is_empty: False, has_sides: False;
    [] Marked, is_empty: False, has_sides: False;
    [C: Cell, U: Bool, D: Bool, L: Bool, R: Bool] Sided<C, U, D, L, R>, is_empty: False, has_sides: True;
}
