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

impl<S: State, W: Way> Scouts for Scout<S, W> {
    type Reach<Seen: Trie, G: Trie> =
        ReachTwo<Left, Right, S, Seen, G, ReachTwo<Up, Down, S, Seen, G, Seen>>;
    type Send<Seen: Trie, Next: Queue, G: Trie> =
        SendTwo<Left, Right, S, W, Seen, G, SendTwo<Up, Down, S, W, Seen, G, Next>>;
}

type ReachTwo<A, B, S, Seen, G, Into> =
    <Try<B, S, Seen, G> as Arrival>::Reach<<Try<A, S, Seen, G> as Arrival>::Reach<Into>>;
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

// A queue and a way both grow at the end, and neither may be a list. So they grow as a binary
// counter does. `Odd` holds one item and `Even` none; a second item is carried, with the first, as
// one item of `Older`. Each level holds twice as much as the one before it.

pub struct Odd<Older, Newest>(PhantomData<(Older, Newest)>);
pub struct Even<Older>(PhantomData<Older>);

/// Scouts that wait for the next layer.
pub trait Queue {
    type Then<A: Scouts>: Queue;
    type Scouts: Scouts;
    /// The queue after a scout has got out by the way `W`.
    type Escaping<W: Way>: Queue;
    /// The search that goes on with this queue.
    type Search<Seen: Trie>: Search;
}

impl Queue for Nil {
    type Then<A: Scouts> = Odd<Nil, A>;
    type Scouts = Nil;
    type Escaping<W: Way> = Found<W::Steps>;
    type Search<Seen: Trie> = Over<Sealed<Seen>>;
}

impl<Older: Queue, Newest: Scouts> Queue for Odd<Older, Newest> {
    type Then<A: Scouts> = Even<Older::Then<Legs<Newest, A>>>;
    type Scouts = Legs<Older::Scouts, Newest>;
    type Escaping<W: Way> = Found<W::Steps>;
    type Search<Seen: Trie> = Searching<Seen, Self::Scouts>;
}

impl<Older: Queue> Queue for Even<Older> {
    type Then<A: Scouts> = Odd<Older, A>;
    type Scouts = Older::Scouts;
    type Escaping<W: Way> = Found<W::Steps>;
    type Search<Seen: Trie> = Searching<Seen, Self::Scouts>;
}

/// Once a scout is out, the queue takes no more.
impl<S: Steps> Queue for Found<S> {
    type Then<A: Scouts> = Self;
    type Scouts = Nil;
    type Escaping<W: Way> = Self;
    type Search<Seen: Trie> = Over<Self>;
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
