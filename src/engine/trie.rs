//! A grid: a map from a position to a [`Cell`].
//!
//! A list of cells would take one step of recursion for each, and the compiler allows 128. A trie
//! takes one for each *bit* of the key. Every fork is a pair that parts the even keys from the odd:
//!
//! ```text
//! keys 0 to 4:    ( ((0, 4), 2), (1, 3) )
//! ```
//!
//! A grid is a trie of [`Row`]s, and each of those is a trie of [`Spot`]s. What is absent costs
//! nothing, so the same type serves a dense maze and a few rocks on a vast plateau.

use core::marker::PhantomData;

use typenum::{B0, B1, UInt, UTerm};

use super::cell::{Cell, Floor, Nothing};
use super::number::Number;
use super::position::{First, Second};
use crate::report::GridView;

pub trait Trie {
    /// The trie as a value.
    const VIEW: &'static GridView;
    /// The entries with even keys, each key halved.
    type Even: Trie;
    /// The entries with odd keys, each key halved.
    type Odd: Trie;
    /// The row at key 0.
    type Row: Trie;
    /// The cell at key 0.
    type Cell: Cell;
    /// This trie with `Leaf` at key 0.
    type WithFirst<Leaf: Trie>: Trie;
}

/// No entries.
pub struct Empty;
/// One entry, at key 0: a row.
pub struct Row<Cells>(PhantomData<Cells>);
/// One entry, at key 0: a cell.
pub struct Spot<C>(PhantomData<C>);

impl Trie for Empty {
    const VIEW: &'static GridView = &GridView::Empty;
    type Even = Empty;
    type Odd = Empty;
    type Row = Empty;
    type Cell = Nothing;
    type WithFirst<Leaf: Trie> = Leaf;
}

impl<Cells: Trie> Trie for Row<Cells> {
    const VIEW: &'static GridView = &GridView::Row(Cells::VIEW);
    type Even = Self;
    type Odd = Empty;
    type Row = Cells;
    type Cell = Nothing;
    type WithFirst<Leaf: Trie> = Leaf;
}

impl<C: Cell> Trie for Spot<C> {
    const VIEW: &'static GridView = &GridView::Spot(C::SQUARE);
    type Even = Self;
    type Odd = Empty;
    type Row = Empty;
    type Cell = C;
    type WithFirst<Leaf: Trie> = Leaf;
}

/// A fork.
impl<Even: Trie, Odd: Trie> Trie for (Even, Odd) {
    const VIEW: &'static GridView = &GridView::Fork(Even::VIEW, Odd::VIEW);
    type Even = Even;
    type Odd = Odd;
    type Row = Even::Row;
    type Cell = Even::Cell;
    type WithFirst<Leaf: Trie> = (Even::WithFirst<Leaf>, Odd);
}

/// A number, as a way down a trie.
///
/// The recursion is on the key, with the trie as an argument. The compiler walks the whole of
/// `Self` each time that it matches an impl, but hands an argument on unread.
pub trait Key {
    /// The part of `T` that has this key's entry at key 0.
    type Find<T: Trie>: Trie;
    /// `T` with `Leaf` at this key.
    type Store<T: Trie, Leaf: Trie>: Trie;
}

impl Key for UTerm {
    type Find<T: Trie> = T;
    type Store<T: Trie, Leaf: Trie> = T::WithFirst<Leaf>;
}

impl<H: Number> Key for UInt<H, B0> {
    type Find<T: Trie> = H::Find<T::Even>;
    type Store<T: Trie, Leaf: Trie> = (H::Store<T::Even, Leaf>, T::Odd);
}

impl<H: Number> Key for UInt<H, B1> {
    type Find<T: Trie> = H::Find<T::Odd>;
    type Store<T: Trie, Leaf: Trie> = (T::Even, H::Store<T::Odd, Leaf>);
}

type Find<T, K> = <K as Key>::Find<T>;
type Store<T, K, Leaf> = <K as Key>::Store<T, Leaf>;
type RowAt<Grid, R> = <Find<Grid, R> as Trie>::Row;

/// The cell of `Grid` in row `R` and column `C`.
pub type CellAt<Grid, R, C> = <Find<RowAt<Grid, R>, C> as Trie>::Cell;

/// `Grid` with the cell `C` at position `P`.
pub type Put<Grid, P, C> =
    Store<Grid, First<P>, Row<Store<RowAt<Grid, First<P>>, Second<P>, Spot<C>>>>;

/// A set of positions, with `P` added.
pub type Marked<Set, P> = Put<Set, P, Floor>;
/// Whether a set of positions has `P`.
pub type IsMarked<Set, P> = <CellAt<Set, First<P>, Second<P>> as Cell>::IsFloor;
/// Whether the cell of `Grid` at `P` is solid.
pub type IsSolidAt<Grid, P> = <CellAt<Grid, First<P>, Second<P>> as Cell>::IsSolid;
