//! A grid: a map from a position to a [`Cell`].
//!
//! A grid is a [`Trie`] of bands, a band is a trie of blocks, and a block is an
//! [`Octet`] of rows of cells. So the cell in row 19 and column 42 is found in four steps:
//!
//! ```text
//! 19 = 8 × 2 + 3      band 2, then block 5 of that band,
//! 42 = 8 × 5 + 2      then row 3 of that block, then cell 2 of that row
//! ```

use super::cell::{Cell, Floor};
use super::number::Number;
use super::octet::{All, Digit, Octet};
use super::position::Position;
use super::trie::{Band, Block, Key, Trie};

type Eighth<N> = <N as Number>::Eighth;
type LastDigit<N> = <N as Number>::LastDigit;
type Pick<T, N> = <LastDigit<N> as Digit>::Pick<T>;
type Replace<T, N, X> = <LastDigit<N> as Digit>::Replace<T, X>;
type Store<T, N, Leaf> = <Eighth<N> as Key>::Store<T, Leaf>;

type BandAt<G, R> = <Eighth<R> as Key>::BandIn<G>;
type BlockAt<G, R, C> = <Eighth<C> as Key>::BlockIn<BandAt<G, R>>;
type RowAt<G, R, C> = <R as RowNumber>::RowIn<G, Eighth<C>>;

/// The first three steps of a lookup under one name, so that the compiler remembers them as one.
pub trait RowNumber {
    /// This row's eight cells in block `K` of its band.
    type RowIn<G: Trie, K: Number>: Octet;
}

impl<R: Number> RowNumber for R {
    type RowIn<G: Trie, K: Number> = Pick<K::BlockIn<BandAt<G, R>>, R>;
}

/// The cell of the grid `G` in row `R` and column `C`.
pub type CellAt<G, R, C> = <LastDigit<C> as Digit>::CellOf<RowAt<G, R, C>>;

type NewRow<G, R, C, X> = Replace<RowAt<G, R, C>, C, All<X>>;
type NewBlock<G, R, C, X> = Block<Replace<BlockAt<G, R, C>, R, NewRow<G, R, C, X>>>;
type NewBand<G, R, C, X> = Band<Store<BandAt<G, R>, C, NewBlock<G, R, C, X>>>;
pub type NewGrid<G, R, C, X> = Store<G, R, NewBand<G, R, C, X>>;

/// The grid `G` with the cell `X` at the position `P`.
pub type Put<G, P, X> = <P as Position>::Put<G, X>;

/// Whether the cell of `G` at `P` is solid.
pub type IsSolidAt<G, P> = <<P as Position>::CellIn<G> as Cell>::IsSolid;

/// A set of positions, with `P` added.
pub type Marked<Set, P> = Put<Set, P, Floor>;
/// Whether a set of positions has `P`.
pub type IsMarked<Set, P> = <<P as Position>::CellIn<Set> as Cell>::IsFloor;
