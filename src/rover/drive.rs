//! The rules of a command.
//!
//! As in the maze, a command changes a small [`State`], and the terrain is an argument that every
//! command hands on. The terrain is a grid of the obstacles, and of what earlier rovers have left.

use core::marker::PhantomData;

use super::branch::IfState;
use super::plateau::{Edge, Rim};
use super::pose::Pose;
use super::status::{HitObstacle, IsSkippable, LandedOff, LandedOnObstacle, Running, Status};
use super::{Command, Heading, HeadingOf, Plateau, PositionOf, Rover};
use crate::engine::answer::{No, Or, Yes};
use crate::engine::cell::Cell;
use crate::engine::grid::{CellAt, IsSolidAt};
use crate::engine::number::Number;
use crate::engine::position::{At, First, Position, Second};
use crate::engine::trie::Trie;

/// The [`Rover`] that `R` becomes after the script `S` on the plateau `P`.
///
/// It follows the plateau's rules, so it also gives the pose of a rover that is halted or lost.
/// A rover that lands on an obstacle or off the plateau gives [`BadLanding`](super::BadLanding).
///
/// ```
/// use typewalk::prelude::*;
/// use typewalk::rover::Drive;
///
/// type Halting = plateau!(corner: (5, 5), obstacles: [(0, 2)]);
/// type Skipping = plateau!(corner: (5, 5), obstacles: [(0, 2)], blocked: Skip);
///
/// assert_same!(Drive<Halting, rover!(0, 0, N), commands!("FFRF")>, rover!(0, 1, N));
/// assert_same!(Drive<Skipping, rover!(0, 0, N), commands!("FFRF")>, rover!(1, 1, E));
/// ```
pub type Drive<P, R, S> = <P as Plateau>::Drive<R, S>;

/// How a drive stands.
pub trait State {
    /// The state after the command `C`, on the terrain `G`.
    type After<C: Command, G: Trie>: State;
    type Rover: Rover;
    /// Where the rover stands.
    type Position: Position;
    /// The cell that it failed to enter; or its own, if there is none.
    type Tried: Position;
    type Status: Status;
}

/// The rover stands at (`X`, `Y`) inside the rim `K`, and faces `H`.
pub struct Driving<X, Y, H, K>(PhantomData<(X, Y, H, K)>);

impl<X: Number, Y: Number, H: Heading, K: Rim> State for Driving<X, Y, H, K> {
    type After<C: Command, G: Trie> = C::Obeyed<X, Y, H, K, G>;
    type Rover = Pose<X, Y, H>;
    type Position = At<X, Y>;
    type Tried = At<X, Y>;
    type Status = Running;
}

/// The rover `R` has failed to enter `P`. Later commands change nothing.
pub struct Stopped<Why, R, P>(PhantomData<(Why, R, P)>);

impl<Why: Status, R: Rover, P: Position> State for Stopped<Why, R, P> {
    type After<C: Command, G: Trie> = Self;
    type Rover = R;
    type Position = R::Position;
    type Tried = P;
    type Status = Why;
}

/// The state `S` under the `Skip` rule, where a blocked command is as if it was never given.
pub struct Forgiving<S>(PhantomData<S>);

impl<S: State> State for Forgiving<S> {
    type After<C: Command, G: Trie> =
        Forgiving<IfState<IsSkippable<S::After<C, G>>, S, S::After<C, G>>>;
    type Rover = S::Rover;
    type Position = S::Position;
    type Tried = S::Tried;
    type Status = S::Status;
}

type IsOff<X, Y, K> = Or<<K as Rim>::IsPastX<X>, <K as Rim>::IsPastY<Y>>;
type IsTaken<X, Y, G> = <CellAt<G, X, Y> as Cell>::IsSolid;
type IsHindered<X, Y, K, G> = Or<IsOff<X, Y, K>, IsTaken<X, Y, G>>;

/// The state of the rover `R` when it has just landed.
pub type Land<R, K, G> = LandAt<First<PositionOf<R>>, Second<PositionOf<R>>, R, K, G>;

type LandAt<X, Y, R, K, G> = IfState<
    IsOff<X, Y, K>,
    Stopped<LandedOff, R, At<X, Y>>,
    IfState<
        IsTaken<X, Y, G>,
        Stopped<LandedOnObstacle, R, At<X, Y>>,
        Driving<X, Y, HeadingOf<R>, K>,
    >,
>;

/// The state after a rover at (`X`, `Y`) that faces `H` has moved one cell `Towards` a heading.
pub type Roll<X, Y, H, Towards, K, G> = RollTo<
    <K as Rim>::AheadX<X, Towards>,
    <K as Rim>::AheadY<Y, Towards>,
    Driving<X, Y, H, K>,
    H,
    K,
    G,
>;

type RollTo<X, Y, From, H, K, G> =
    <IsHindered<X, Y, K, G> as DriveBranch>::IfHindered<From, Driving<X, Y, H, K>, K, G>;

/// The choice of a move. It is an impl, so that a move that works never asks what stopped it.
pub trait DriveBranch {
    /// The state after a move from the state `From`, which would lead to `To`.
    type IfHindered<From: State, To: State, K: Rim, G: Trie>: State;
}

impl DriveBranch for Yes {
    type IfHindered<From: State, To: State, K: Rim, G: Trie> = IfState<
        IsSolidAt<G, To::Position>,
        Stopped<HitObstacle, From::Rover, To::Position>,
        <K::Edge as Edge>::Crossed<From, To::Position, G>,
    >;
}

impl DriveBranch for No {
    type IfHindered<From: State, To: State, K: Rim, G: Trie> = To;
}
