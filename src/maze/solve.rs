//! A breadth-first search for a shortest route.
//!
//! The search keeps the cells that it has seen, and a frontier of *scouts*: each is a Santa with the
//! way that he came. One layer lets every scout try each direction, by the rules in
//! [`walk`](super::walk), and those who reach a new cell are the next frontier.

use core::marker::PhantomData;

use super::finding::{Finding, TooLarge};
use super::pile::{Queue, Way};
use super::status::{IsOut, IsRunning};
use super::walk::State;
use super::{Direction, Down, Left, Maze, Right, Up};
use crate::engine::answer::{No, Yes};
use crate::engine::grid::{IsMarked, Marked};
use crate::engine::marker::markers;
use crate::engine::number::AtMost;
use crate::engine::sequence::{Legs, Nil, Single};
use crate::engine::trie::{Empty, Trie};
use crate::limits::SolveCells;

/// A shortest [`Route`](super::Route) out of the maze `M`, or [`NoRoute`]. The trait solver does the search.
///
/// Ties break in the order Up, Down, Left, Right. A maze of more than
/// [`SOLVE_CELLS`](crate::limits::SOLVE_CELLS) cells is not searched, and gives [`TooLarge`].
///
/// ```
/// use typewalk::maze::Solve;
/// use typewalk::prelude::*;
///
/// type Level = maze!("S..\n.#.\n..E");
/// assert_same!(Solve<Level>, moves!("DDRR"));
/// const PAR: usize = <Solve<Level> as Route>::LEN;
/// # assert_eq!(PAR, 4);
/// ```
pub type Solve<M> = <M as Maze>::Solve;

markers! {
    /// What [`Solve`] gives for a sealed maze. It is not a [`Route`](super::Route).
    pub struct NoRoute;
}

/// The search of a maze of `Cells` cells, from the state `S`.
pub type SearchOf<Cells, S, G> = <AtMost<Cells, SolveCells> as SearchBranch>::IfSmall<Enough, S, G>;

/// A search, between two layers.
pub trait Search {
    /// The search one layer on.
    type Layer<G: Trie>: Search;
    type Finding: Finding;
}

/// A search under way: the set of cells that a scout has reached, and the frontier.
pub struct Searching<Seen, Frontier>(PhantomData<(Seen, Frontier)>);

impl<Seen: Trie, Frontier: Scouts> Search for Searching<Seen, Frontier> {
    type Layer<G: Trie> = <Frontier::Send<Seen, Nil, G> as Queue>::Search<Frontier::Reach<Seen, G>>;
    // Only a maze with more cells than there are layers could leave a search unfinished.
    type Finding = TooLarge;
}

/// A search that is over. Nothing changes it.
pub struct Over<F>(PhantomData<F>);

impl<F: Finding> Search for Over<F> {
    type Layer<G: Trie> = Self;
    type Finding = F;
}

/// A number of layers.
///
/// A loop that recursed once a layer would overflow at the 128th, so this one multiplies. It needs no
/// early exit: the compiler remembers that any number of layers leave a finished search as it is.
pub trait Layers {
    type Of<Z: Search, G: Trie>: Search;
}

pub struct Once;
pub struct Fourfold<N>(PhantomData<N>);

/// 4⁷ layers, which is more than a searched maze has cells.
type Enough = Fourfold<Fourfold<Fourfold<Fourfold<Fourfold<Fourfold<Fourfold<Once>>>>>>>;

impl Layers for Once {
    type Of<Z: Search, G: Trie> = Z::Layer<G>;
}

impl<N: Layers> Layers for Fourfold<N> {
    type Of<Z: Search, G: Trie> = N::Of<N::Of<N::Of<N::Of<Z, G>, G>, G>, G>;
}

/// Any number of scouts, in order.
///
/// One pass over them has two results. A pair would be simpler, but the compiler reads the whole of
/// a type to take it apart, and it would do so for every cell. Asked twice, it works the pass out once.
pub trait Scouts {
    /// The set `Seen`, with the new cells that they reach.
    type Reach<Seen: Trie, G: Trie>: Trie;
    /// The queue `Next`, with a scout for each of those cells.
    type Send<Seen: Trie, Next: Queue, G: Trie>: Queue;
}

/// A Santa in the state `S`, who came by the way `W`.
pub struct Scout<S, W>(PhantomData<(S, W)>);

// Read from the inside out: Up, Down, Left and Right. That order is what breaks ties. The four lead
// to different cells, so each can be tried against the same `Seen`.
impl<S: State, W: Way> Scouts for Scout<S, W> {
    type Reach<Seen: Trie, G: Trie> =
        ReachTwo<Left, Right, S, Seen, G, ReachTwo<Up, Down, S, Seen, G, Seen>>;
    type Send<Seen: Trie, Next: Queue, G: Trie> =
        SendTwo<Left, Right, S, W, Seen, G, SendTwo<Up, Down, S, W, Seen, G, Next>>;
}

/// The set `Into`, with what is new in direction `A` and then in `B`.
type ReachTwo<A, B, S, Seen, G, Into> =
    <Try<B, S, Seen, G> as Arrival>::Reach<<Try<A, S, Seen, G> as Arrival>::Reach<Into>>;
/// The same for the queue `Into`.
type SendTwo<A, B, S, W, Seen, G, Into> =
    <Try<B, S, Seen, G> as Arrival>::Send<W, B, <Try<A, S, Seen, G> as Arrival>::Send<W, A, Into>>;

impl Scouts for Nil {
    type Reach<Seen: Trie, G: Trie> = Seen;
    type Send<Seen: Trie, Next: Queue, G: Trie> = Next;
}

impl<A: Scouts, B: Scouts> Scouts for Legs<A, B> {
    type Reach<Seen: Trie, G: Trie> = B::Reach<A::Reach<Seen, G>, G>;
    type Send<Seen: Trie, Next: Queue, G: Trie> =
        B::Send<A::Reach<Seen, G>, A::Send<Seen, Next, G>, G>;
}

/// What a scout finds in one direction.
pub trait Arrival {
    type Reach<Seen: Trie>: Trie;
    /// The queue `Next`, once a scout who came by `W` has gone in direction `D`.
    type Send<W: Way, D: Direction, Next: Queue>: Queue;
}

/// The way is blocked, or the cell has been seen.
pub struct NothingNew;
/// A new cell, where the scout is in the state `S`.
pub struct NewCell<S>(PhantomData<S>);
pub struct WayOut;

impl Arrival for NothingNew {
    type Reach<Seen: Trie> = Seen;
    type Send<W: Way, D: Direction, Next: Queue> = Next;
}

impl<S: State> Arrival for NewCell<S> {
    type Reach<Seen: Trie> = Marked<Seen, S::Position>;
    type Send<W: Way, D: Direction, Next: Queue> = Next::Then<Scout<S, W::Then<Single<D>>>>;
}

impl Arrival for WayOut {
    type Reach<Seen: Trie> = Seen;
    type Send<W: Way, D: Direction, Next: Queue> = Next::Escaping<W::Then<Single<D>>>;
}

/// The [`Arrival`] of a scout who goes in direction `D` from the state `S`.
type Try<D, S, Seen, G> = Arrive<<S as State>::After<D, G>, Seen>;
type Arrive<To, Seen> = <IsRunning<To> as SearchBranch>::IfOpen<To, Seen>;

/// The choices of a search.
pub trait SearchBranch {
    /// Were `N` written into the impl, the compiler would unroll the loop while it built this crate.
    type IfSmall<N: Layers, S: State, G: Trie>: Finding;
    type IfOpen<To: State, Seen: Trie>: Arrival;
    type Arrival<A: Arrival, B: Arrival>: Arrival;
}

impl SearchBranch for Yes {
    type IfSmall<N: Layers, S: State, G: Trie> = <N::Of<SettingOut<S>, G> as Search>::Finding;
    type IfOpen<To: State, Seen: Trie> = IfArrival<
        IsOut<To>,
        WayOut,
        IfArrival<IsMarked<Seen, To::Position>, NothingNew, NewCell<To>>,
    >;
    type Arrival<A: Arrival, B: Arrival> = A;
}

impl SearchBranch for No {
    type IfSmall<N: Layers, S: State, G: Trie> = TooLarge;
    type IfOpen<To: State, Seen: Trie> = NothingNew;
    type Arrival<A: Arrival, B: Arrival> = B;
}

type IfArrival<Test, A, B> = <Test as SearchBranch>::Arrival<A, B>;
type SettingOut<S> = Searching<Marked<Empty, <S as State>::Position>, Scout<S, Nil>>;
