//! The rules of a move.
//!
//! A move changes Santa's [`State`], which is little more than his position. The grid never changes:
//! it is an argument that every move hands on.

use core::marker::PhantomData;

use super::Direction;
use super::branch::IfState;
use super::status::{HitEdge, HitTree, HitWall, IsRunning, LeftOver, Out, Status, Walking};
use crate::engine::answer::Answer;
use crate::engine::cell::{Cell, Floor, Goal, Nothing, Solid, Walled};
use crate::engine::grid::CellAt;
use crate::engine::number::Number;
use crate::engine::position::{At, Position};
use crate::engine::trie::Trie;

/// How a walk stands.
pub trait State {
    /// The state after a move in direction `D`, on the grid `G`.
    type After<D: Direction, G: Trie>: State;
    /// Where Santa is; or, if he is blocked, the place that an error names.
    type Position: Position;
    type Status: Status;
}

/// Santa stands in row `R` and column `C`, in a maze with the exit rule `X`.
pub struct Santa<R, C, X>(PhantomData<(R, C, X)>);

impl<R: Number, C: Number, X: Exit> State for Santa<R, C, X> {
    type After<D: Direction, G: Trie> = Enter<D::Row<R>, D::Column<C>, X, G>;
    type Position = At<R, C>;
    type Status = Walking;
}

/// Santa has just got out, at `P`.
pub struct Outside<P>(PhantomData<P>);

impl<P: Position> State for Outside<P> {
    type After<D: Direction, G: Trie> = Stopped<LeftOver, P>;
    type Position = P;
    type Status = Out;
}

/// A move has failed at `P`. Later moves change nothing, so the first failure is the one that is kept.
pub struct Stopped<Why, P>(PhantomData<(Why, P)>);

impl<Why: Status, P: Position> State for Stopped<Why, P> {
    type After<D: Direction, G: Trie> = Self;
    type Position = P;
    type Status = Why;
}

/// The state `S`, in a cell with thin walls on the sides that say `Yes`.
pub struct Enclosed<S, U, D, L, R>(PhantomData<(S, U, D, L, R)>);

impl<S: State, U: Answer, D: Answer, L: Answer, R: Answer> State for Enclosed<S, U, D, L, R> {
    type After<Way: Direction, G: Trie> =
        IfState<Way::Side<U, D, L, R>, Stopped<HitWall, S::Position>, S::After<Way, G>>;
    type Position = S::Position;
    type Status = S::Status;
}

/// The state `S` under the forgiving rules, where a move that fails is as if it was never made.
pub struct Forgiving<S>(PhantomData<S>);

impl<S: State> State for Forgiving<S> {
    type After<D: Direction, G: Trie> =
        Forgiving<IfState<IsRunning<S::After<D, G>>, S::After<D, G>, S>>;
    type Position = S::Position;
    type Status = S::Status;
}

/// The state of a Santa who steps into row `R` and column `C`.
pub type Enter<R, C, X, G> = <CellAt<G, R, C> as Tile>::Entered<R, C, X>;

/// What each cell does to a Santa who steps into it.
pub trait Tile {
    type Entered<R: Number, C: Number, X: Exit>: State;
}

impl Tile for Floor {
    type Entered<R: Number, C: Number, X: Exit> = Santa<R, C, X>;
}

impl Tile for Solid {
    type Entered<R: Number, C: Number, X: Exit> = Stopped<HitTree, At<R, C>>;
}

impl Tile for Goal {
    type Entered<R: Number, C: Number, X: Exit> = Outside<At<R, C>>;
}

impl Tile for Nothing {
    type Entered<R: Number, C: Number, X: Exit> = X::OffTheGrid<At<R, C>>;
}

impl<T: Cell, U: Answer, D: Answer, L: Answer, Rt: Answer> Tile for Walled<T, U, D, L, Rt> {
    type Entered<R: Number, C: Number, X: Exit> =
        IfState<T::IsFloor, Enclosed<Santa<R, C, X>, U, D, L, Rt>, T::Entered<R, C, X>>;
}

/// How a maze is escaped.
pub trait Exit {
    const HAS_GOALS: bool;
    /// The state after a move to `P`, which is off the grid.
    type OffTheGrid<P: Position>: State;
}

/// The exit rule of a maze with no goal.
pub struct ByBorder;
/// The exit rule of a maze with goals.
pub struct ByGoal;

impl Exit for ByBorder {
    const HAS_GOALS: bool = false;
    type OffTheGrid<P: Position> = Outside<P>;
}

impl Exit for ByGoal {
    const HAS_GOALS: bool = true;
    type OffTheGrid<P: Position> = Stopped<HitEdge, P>;
}
