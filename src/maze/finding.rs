//! The three ways that a search can end.

use core::marker::PhantomData;

use super::proof::{NeverHolds, Proof, SealedIn, Unsearched};
use super::route::{Moves, Steps};
use super::{Maze, NoRoute};
use crate::engine::marker::markers;
use crate::engine::trie::Trie;
use crate::engine::verdict::{Explain, Proved, Verdict};

/// The result of a search.
pub trait Finding {
    /// What [`Solve`](super::Solve) gives.
    type Route;
    /// The verdict of `assert_solvable!` on the maze `M`.
    type Solvable<M: Maze>: Verdict;
    /// The verdict of `assert_unsolvable!`.
    type Unsolvable<M: Maze>: Verdict;
}

/// The shortest way out is the sequence `S`.
pub struct Found<S>(PhantomData<S>);
/// There is none, and Santa can reach the cells in `Seen`.
pub struct Sealed<Seen>(PhantomData<Seen>);

markers! {
    /// What [`Solve`](super::Solve) gives for a maze past its limit.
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
