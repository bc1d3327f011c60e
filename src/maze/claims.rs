//! The claims that the maze's assertions and bounds make. A *claim* is a type that stands for a
//! statement, and its `Holds` says whether the statement is true.

use core::marker::PhantomData;

use super::board::{Board, End};
use super::route::Moves;
use super::solve::{IsSealed, IsSolved, Par};
use super::walk::{IsOut, IsRunning, IsWalking, WalkState};
use crate::engine::boolean::{And, Bool};
use crate::engine::claim::Claim;
use crate::engine::number::{Equal, Number};
use crate::engine::position::{Position, SamePlace};

/// The moves `R` through the maze `M` have the [`Ending`] `E`.
pub struct RouteEnds<E, M, R>(PhantomData<(E, M, R)>);

impl<E: Ending, M: Board, R: Moves> Claim for RouteEnds<E, M, R> {
    type Holds = E::IsMetBy<End<M, R>>;
}

/// Something that may be true of the state at the end of a route.
pub trait Ending {
    type IsMetBy<S: WalkState>: Bool;
}

/// No move fails.
pub struct Unblocked;
/// No move fails, and Santa ends at `P`.
pub struct EndsAt<P>(PhantomData<P>);
/// No move fails, and the last one gets Santa out.
pub struct GetsOut;

impl Ending for Unblocked {
    type IsMetBy<S: WalkState> = IsRunning<S>;
}

impl<P: Position> Ending for EndsAt<P> {
    type IsMetBy<S: WalkState> = And<IsWalking<S>, SamePlace<S::Position, P>>;
}

impl Ending for GetsOut {
    type IsMetBy<S: WalkState> = And<IsRunning<S>, IsOut<S>>;
}

/// The maze `M` has a way out.
pub struct Solvable<M>(PhantomData<M>);
/// The maze `M` has no way out. If it is too large to search, it is neither this nor [`Solvable`].
pub struct Unsolvable<M>(PhantomData<M>);

impl<M: Board> Claim for Solvable<M> {
    type Holds = IsSolved<M>;
}

impl<M: Board> Claim for Unsolvable<M> {
    type Holds = IsSealed<M>;
}

/// The shortest way out of the maze `M` has `N` moves.
pub struct HasPar<M, N>(PhantomData<(M, N)>);

impl<M: Board, N: Number> Claim for HasPar<M, N> {
    type Holds = And<IsSolved<M>, Equal<Par<M>, N>>;
}
