//! A breadth-first search for a shortest route.
//!
//! The search keeps the cells that it has seen, and a frontier of *scouts*: each is a Santa with the
//! way that he came. One layer lets every scout try each direction, by the rules in
//! [`walk`](super::walk), and those who reach a new cell are the next frontier.

use core::marker::PhantomData;

use super::proof::{NeverHolds, Proof, SealedIn, Unsearched};
use super::route::{Moves, Steps};
use super::status::{IsOut, IsRunning};
use super::walk::State;
use super::{Direction, Down, Left, Maze, Right, Up};
use crate::engine::answer::{No, Yes};
use crate::engine::grid::{IsMarked, Marked};
use crate::engine::marker::markers;
use crate::engine::number::AtMost;
use crate::engine::sequence::{Legs, Nil, Single};
use crate::engine::trie::{Empty, Trie};
use crate::engine::verdict::{Explain, Proved, Verdict};
use crate::limits::SolveCells;

/// A shortest [`Route`](super::Route) out of the maze `M`, or [`NoRoute`]. The trait solver does the search.
///
/// Ties break in the order Up, Down, Left, Right. A maze of more than
/// [`SOLVE_CELLS`](crate::limits::SOLVE_CELLS) cells is not searched, and gives a type that is
/// neither.
///
/// ```
/// use typewalk::maze::Solve;
/// use typewalk::prelude::*;
///
/// type Level = maze!("S..\n.#.\n..E");
/// assert_same!(Solve<Level>, moves!("DDRR"));
/// const PAR: usize = Solve::<Level>::LEN;
/// # assert_eq!(PAR, 4);
/// ```
pub type Solve<M> = <M as Maze>::Solve;

markers! {
    /// What [`Solve`] gives for a sealed maze. It is not a [`Route`](super::Route).
    pub struct NoRoute;
}

/// The search of a maze of `Cells` cells, from the state `S`.
pub type SearchOf<Cells, S, G> = <AtMost<Cells, SolveCells> as SearchBranch>::IfSmall<S, G>;

/// A search, between two steps.
pub trait Search {
    /// The set of cells that a scout has reached.
    type Seen: Trie;
    /// The search after a scout has reached a new cell, in the state `S` and by the way `W`.
    type Adding<S: State, W: Way>: Search;
    /// The search after a scout has got out by the way `W`.
    type Escaping<W: Way>: Search;

    /// The search one layer on.
    type Layer<G: Trie>: Search;
    /// The search `N` layers on.
    type Repeat<N: Layers, G: Trie>: Search;
    /// The end of the search, reached by `N` layers, then twice as many, and so on.
    type Finish<N: Layers, G: Trie>: Finding;
}

/// A search under way, with the queue of scouts for its next layer.
pub struct Searching<Seen, Next>(PhantomData<(Seen, Next)>);

impl<Seen: Trie, Next: Queue> Search for Searching<Seen, Next> {
    type Seen = Seen;
    type Adding<S: State, W: Way> = Searching<Marked<Seen, S::Position>, Next::Then<Scout<S, W>>>;
    type Escaping<W: Way> = Over<Found<W::Steps>>;

    type Layer<G: Trie> = Next::Layer<Seen, G>;
    type Repeat<N: Layers, G: Trie> = N::Of<Self, G>;
    type Finish<N: Layers, G: Trie> = <N::Of<Self, G> as Search>::Finish<Twice<N>, G>;
}

/// A search that is over. Nothing changes it, which is how the loops end early.
pub struct Over<F>(PhantomData<F>);

impl<F: Finding> Search for Over<F> {
    type Seen = Empty;
    type Adding<S: State, W: Way> = Self;
    type Escaping<W: Way> = Self;

    type Layer<G: Trie> = Self;
    type Repeat<N: Layers, G: Trie> = Self;
    type Finish<N: Layers, G: Trie> = F;
}

/// A number of layers. A loop that recursed once a layer would overflow at the 128th; one that
/// doubles recurses ten times for a thousand.
pub trait Layers {
    type Of<Z: Search, G: Trie>: Search;
}

pub struct Once;
pub struct Twice<N>(PhantomData<N>);

impl Layers for Once {
    type Of<Z: Search, G: Trie> = Z::Layer<G>;
}

impl<N: Layers> Layers for Twice<N> {
    type Of<Z: Search, G: Trie> = <N::Of<Z, G> as Search>::Repeat<N, G>;
}

/// Any number of scouts, in order.
pub trait Scouts {
    /// The search `Z` after each of them has tried each direction.
    type Explore<Z: Search, G: Trie>: Search;
}

/// A Santa in the state `S`, who came by the way `W`.
pub struct Scout<S, W>(PhantomData<(S, W)>);

impl<S: State, W: Way> Scouts for Scout<S, W> {
    type Explore<Z: Search, G: Trie> =
        Try<Try<Try<Try<Z, S, W, Up, G>, S, W, Down, G>, S, W, Left, G>, S, W, Right, G>;
}

impl<A: Scouts, B: Scouts> Scouts for (A, B) {
    type Explore<Z: Search, G: Trie> = B::Explore<A::Explore<Z, G>, G>;
}

/// The search `Z` after the scout `S`, `W` has tried the direction `D`.
type Try<Z, S, W, D, G> = Arrive<Z, <S as State>::After<D, G>, W, D>;
type Arrive<Z, To, W, D> = <IsRunning<To> as SearchBranch>::IfOpen<Z, To, W, D>;

/// The choices of a search. Each is an impl, so that the arm not taken is never worked out.
pub trait SearchBranch {
    type IfSmall<S: State, G: Trie>: Finding;
    type IfOpen<Z: Search, To: State, W: Way, D: Direction>: Search;
    type IfOut<Z: Search, To: State, W: Way, D: Direction>: Search;
    type IfSeen<Z: Search, To: State, W: Way, D: Direction>: Search;
}

impl SearchBranch for Yes {
    type IfSmall<S: State, G: Trie> = <SettingOut<S> as Search>::Finish<Once, G>;
    type IfOpen<Z: Search, To: State, W: Way, D: Direction> =
        <IsOut<To> as SearchBranch>::IfOut<Z, To, W, D>;
    type IfOut<Z: Search, To: State, W: Way, D: Direction> = Z::Escaping<W::Then<Single<D>>>;
    type IfSeen<Z: Search, To: State, W: Way, D: Direction> = Z;
}

impl SearchBranch for No {
    type IfSmall<S: State, G: Trie> = TooLarge;
    type IfOpen<Z: Search, To: State, W: Way, D: Direction> = Z;
    type IfOut<Z: Search, To: State, W: Way, D: Direction> =
        <IsMarked<Z::Seen, To::Position> as SearchBranch>::IfSeen<Z, To, W, D>;
    type IfSeen<Z: Search, To: State, W: Way, D: Direction> = Z::Adding<To, W::Then<Single<D>>>;
}

type SettingOut<S> = <Searching<Empty, Nil> as Search>::Adding<S, Nil>;

// A queue and a way both grow at the end, and neither may be a list. So they grow as a binary
// counter does. `Odd` holds one item and `Even` none; a second item is carried, with the first, as
// one item of `Older`. Each level holds twice as much as the one before it.

pub struct Odd<Older, Newest>(PhantomData<(Older, Newest)>);
pub struct Even<Older>(PhantomData<Older>);

/// Scouts that wait for the next layer.
pub trait Queue {
    type Then<A: Scouts>: Queue;
    /// The search `Z` after these scouts have explored.
    type Explore<Z: Search, G: Trie>: Search;
    /// The layer in which these scouts explore. If there are none, the maze is sealed.
    type Layer<Seen: Trie, G: Trie>: Search;
}

impl Queue for Nil {
    type Then<A: Scouts> = Odd<Nil, A>;
    type Explore<Z: Search, G: Trie> = Z;
    type Layer<Seen: Trie, G: Trie> = Over<Sealed<Seen>>;
}

impl<Older: Queue, Newest: Scouts> Queue for Odd<Older, Newest> {
    type Then<A: Scouts> = Even<Older::Then<(Newest, A)>>;
    type Explore<Z: Search, G: Trie> = Newest::Explore<Older::Explore<Z, G>, G>;
    type Layer<Seen: Trie, G: Trie> = Self::Explore<Searching<Seen, Nil>, G>;
}

impl<Older: Queue> Queue for Even<Older> {
    type Then<A: Scouts> = Odd<Older, A>;
    type Explore<Z: Search, G: Trie> = Older::Explore<Z, G>;
    type Layer<Seen: Trie, G: Trie> = Older::Layer<Seen, G>;
}

/// The moves that a scout has made.
pub trait Way {
    type Then<A: Steps>: Way;
    type Steps: Steps;
}

impl Way for Nil {
    type Then<A: Steps> = Odd<Nil, A>;
    type Steps = Nil;
}

impl<Older: Way, Newest: Steps> Way for Odd<Older, Newest> {
    type Then<A: Steps> = Even<Older::Then<Legs<Newest, A>>>;
    type Steps = Legs<Older::Steps, Newest>;
}

impl<Older: Way> Way for Even<Older> {
    type Then<A: Steps> = Odd<Older, A>;
    type Steps = Older::Steps;
}

/// The result of a search.
pub trait Finding {
    /// What [`Solve`] gives.
    type Route;
    /// The verdict of `assert_solvable!` on the maze `M`.
    type Solvable<M: Maze>: Verdict;
    /// The verdict of `assert_unsolvable!`.
    type Unsolvable<M: Maze>: Verdict;
}

pub struct Found<S>(PhantomData<S>);
pub struct Sealed<Seen>(PhantomData<Seen>);

markers! {
    /// What [`Solve`] gives for a maze past its limit.
    pub struct TooLarge;
}

impl<S: Steps> Finding for Found<S> {
    type Route = Moves<S>;
    type Solvable<M: Maze> = Proved;
    type Unsolvable<M: Maze> = <Proof<NeverHolds, M, Moves<S>> as Explain>::Failure;
}

impl<Seen: Trie> Finding for Sealed<Seen> {
    type Route = NoRoute;
    type Solvable<M: Maze> = SealedIn<M, Seen>;
    type Unsolvable<M: Maze> = Proved;
}

impl Finding for TooLarge {
    type Route = TooLarge;
    type Solvable<M: Maze> = Unsearched<M>;
    type Unsolvable<M: Maze> = Unsearched<M>;
}
