//! A grid: a map from a position to a [`Cell`].
//!
//! A lookup has two steps. The cell at (row, column) is in the 4 × 4 block at (row / 4, column /
//! 4). So the first step finds that block, and the second picks one of its sixteen cells. The block
//! is found in the same way, as a sixteenth of the 16 × 16 square at (row / 16, column / 16), and
//! so on up to the whole [`Quadtree`].
//!
//! The compiler caches each block that it finds, and each cell that it picks. Blocks with the same
//! contents are the same type, so they share those results. For most lookups, both steps are
//! therefore already in the cache.

use core::marker::PhantomData;

use super::boolean::And;
use super::cell::{Cell, Empty};
use super::digit::{Digit, Embed, Holding, Of};
use super::kinds::{IfFit, IfQuadtree};
use super::number::{Fourth, IsZero, LastDigit, Number};
use super::position::{First, Second};
use super::quadtree::Quadtree;

/// A quadtree, and the number of levels above its blocks of 4 × 4 cells.
pub trait Grid {
    type Depth: Depth;
    type Tree: Quadtree;
}

/// The grid whose quadtree is `T`.
pub struct Square<D, T>(PhantomData<(D, T)>);

impl<D: Depth, T: Quadtree> Grid for Square<D, T> {
    type Depth = D;
    type Tree = T;
}

/// A grid with nothing in it.
pub type NoGrid = Square<Depth0, Empty>;

/// A number of levels.
pub trait Depth {
    /// The square in row `R` and column `C`, among the squares that are this many levels down in
    /// `T`.
    type Find<T: Quadtree, R: Number, C: Number>: Quadtree;
    /// The opposite of `Find`: a tree that has the square `T` in that position, and is otherwise
    /// empty.
    type Embed<T: Quadtree, R: Number, C: Number>: Quadtree;
}

/// No levels.
pub struct Depth0;
/// One level.
pub struct Depth1;
/// Two levels more than `D`. Going down one level at a time would reach the compiler's recursion
/// limit on a very large plateau.
pub struct Deeper<D>(PhantomData<D>);

impl Depth for Depth0 {
    // Each level has removed one bit from the coordinates. If either is not 0 by now, the position
    // is off the grid.
    type Find<T: Quadtree, R: Number, C: Number> = IfQuadtree<And<R::IsZero, C::IsZero>, T, Empty>;
    type Embed<T: Quadtree, R: Number, C: Number> = T;
}

impl Depth for Depth1 {
    type Find<T: Quadtree, R: Number, C: Number> =
        <Depth0 as Depth>::Find<Of<LastBits<R, C>, T>, R::Half, C::Half>;
    type Embed<T: Quadtree, R: Number, C: Number> = Holding<LastBits<R, C>, T>;
}

impl<D: Depth> Depth for Deeper<D> {
    type Find<T: Quadtree, R: Number, C: Number> =
        <R::LastDigit as Digit>::Pick<C::LastDigit, D::Find<T, R::Fourth, C::Fourth>>;
    type Embed<T: Quadtree, R: Number, C: Number> =
        D::Embed<Embed<T, R::LastDigit, C::LastDigit>, R::Fourth, C::Fourth>;
}

type LastBits<R, C> = <LastDigit<R> as Digit>::Inner<LastDigit<C>>;

/// An empty grid that is large enough for coordinates up to `Last`.
pub type GridFor<Last> = Square<DepthFor<Last>, Empty>;

type DepthFor<N> = <IfFit<IsZero<Fourth<N>>, OneBlock, Larger> as Fit>::Depth<N>;

/// Computes the depth that the coordinate `N` needs. There is one impl for an `N` in the first
/// block, and one for a larger `N`.
pub trait Fit {
    type Depth<N: Number>: Depth;
}

pub struct OneBlock;
pub struct Larger;

impl Fit for OneBlock {
    type Depth<N: Number> = Depth0;
}

impl Fit for Larger {
    type Depth<N: Number> = Deeper<DepthFor<N::Fourth>>;
}

/// Finds a block. The whole search is one associated type, so that the compiler caches it as one
/// result.
pub trait BlockRow {
    type Block<G: Grid, Column: Number>: Quadtree;
}

impl<Row: Number> BlockRow for Row {
    type Block<G: Grid, Column: Number> = <G::Depth as Depth>::Find<G::Tree, Row, Column>;
}

pub type DepthOf<G> = <G as Grid>::Depth;
pub type TreeOf<G> = <G as Grid>::Tree;

/// The cell of the grid `G` in row `R` and column `C`.
pub type CellAt<G, R, C> =
    <LastDigit<R> as Digit>::Cell<LastDigit<C>, <Fourth<R> as BlockRow>::Block<G, Fourth<C>>>;

pub type IsSolidAt<G, P> = <CellAt<G, First<P>, Second<P>> as Cell>::IsSolid;
pub type IsMarkedAt<G, P> = <CellAt<G, First<P>, Second<P>> as Cell>::IsMarked;

/// A quadtree of the same size as the grid `G`, which has the cell `X` at the position `P` and is
/// otherwise empty.
pub type Only<G, P, X> = <Deeper<DepthOf<G>> as Depth>::Embed<X, First<P>, Second<P>>;

/// The grid `G` with the cell `X` at the position `P`. `P` must be inside the square that `G`
/// covers.
pub type Put<G, P, X> = Square<DepthOf<G>, <Only<G, P, X> as Quadtree>::Overlay<TreeOf<G>>>;
