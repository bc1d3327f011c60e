//! The rules of a move.
//!
//! A move changes Santa's [`WalkState`], which is little more than his position. The grid never
//! changes: it is a type parameter that each move passes along to the next.

use core::marker::PhantomData;

use super::Direction;
use super::status::{HitEdge, HitTree, HitWall, LeftOver, Out, Status, Walking};
use crate::engine::boolean::{And, Bool, Not};
use crate::engine::cell::{Cell, Empty, Marked, Open, Sided, Solid};
use crate::engine::grid::{CellAt, Grid};
use crate::engine::kinds::IfWalk;
use crate::engine::number::Number;
use crate::engine::position::{At, Position};

/// The state of a walk.
pub trait WalkState {
    /// The state after a move in direction `D`, on the grid `G`.
    type After<D: Direction, G: Grid>: WalkState;
    /// Where Santa is. If he was blocked, this is the position that the error reports.
    type Position: Position;
    type Status: Status;
}

/// Santa stands in row `R` and column `C`, in a maze with the exit rule `X`.
pub struct Santa<R, C, X>(PhantomData<(R, C, X)>);

impl<R: Number, C: Number, X: Exit> WalkState for Santa<R, C, X> {
    type After<D: Direction, G: Grid> = Enter<D::Row<R>, D::Column<C>, X, G>;
    type Position = At<R, C>;
    type Status = Walking;
}

/// Santa has just got out, at `P`.
pub struct Outside<P>(PhantomData<P>);

impl<P: Position> WalkState for Outside<P> {
    type After<D: Direction, G: Grid> = StoppedWalk<LeftOver, P>;
    type Position = P;
    type Status = Out;
}

/// A move has failed at `P`. Later moves change nothing, so the first failure is the one that is kept.
pub struct StoppedWalk<Why, P>(PhantomData<(Why, P)>);

impl<Why: Status, P: Position> WalkState for StoppedWalk<Why, P> {
    type After<D: Direction, G: Grid> = Self;
    type Position = P;
    type Status = Why;
}

/// The state `S`, in a cell with thin walls. The flags of the cell `Walls` say which sides have
/// one.
pub struct Enclosed<S, Walls>(PhantomData<(S, Walls)>);

impl<S: WalkState, Walls: Cell> WalkState for Enclosed<S, Walls> {
    type After<D: Direction, G: Grid> =
        IfWalk<D::Side<Walls>, StoppedWalk<HitWall, S::Position>, S::After<D, G>>;
    type Position = S::Position;
    type Status = S::Status;
}

/// The state `S` under the forgiving rules, which ignore a move that fails.
pub struct Forgiving<S>(PhantomData<S>);

impl<S: WalkState> WalkState for Forgiving<S> {
    type After<D: Direction, G: Grid> =
        IfWalk<IsRunning<S::After<D, G>>, Forgiving<S::After<D, G>>, Self>;
    type Position = S::Position;
    type Status = S::Status;
}

/// Santa's state after he steps into row `R` and column `C`.
pub type Enter<R, C, X, G> = <CellAt<G, R, C> as Tile>::Entered<R, C, X>;

/// What happens when Santa steps into a cell.
pub trait Tile {
    type Entered<R: Number, C: Number, X: Exit>: WalkState;
}

/// An alley.
impl Tile for Open {
    type Entered<R: Number, C: Number, X: Exit> = Santa<R, C, X>;
}

/// A tree.
impl Tile for Solid {
    type Entered<R: Number, C: Number, X: Exit> = StoppedWalk<HitTree, At<R, C>>;
}

/// A goal.
impl Tile for Marked {
    type Entered<R: Number, C: Number, X: Exit> = Outside<At<R, C>>;
}

/// Off the grid.
impl Tile for Empty {
    type Entered<R: Number, C: Number, X: Exit> = X::OverTheBorder<At<R, C>>;
}

/// A cell with thin walls.
impl<T: Cell, Up: Bool, Down: Bool, Left: Bool, Right: Bool> Tile
    for Sided<T, Up, Down, Left, Right>
{
    type Entered<R: Number, C: Number, X: Exit> =
        IfWalk<T::IsOpen, Enclosed<Santa<R, C, X>, Self>, T::Entered<R, C, X>>;
}

/// How a maze is escaped.
pub trait Exit {
    /// The state after a move to `P`, which is off the grid.
    type OverTheBorder<P: Position>: WalkState;
}

/// The exit rule of a maze with no goal.
pub struct ByBorder;
/// The exit rule of a maze with goals.
pub struct ByGoal;

impl Exit for ByBorder {
    type OverTheBorder<P: Position> = Outside<P>;
}

impl Exit for ByGoal {
    type OverTheBorder<P: Position> = StoppedWalk<HitEdge, P>;
}

pub type After<S, D, G> = <S as WalkState>::After<D, G>;
pub type PlaceOf<S> = <S as WalkState>::Position;
/// Whether every move so far has worked.
pub type IsRunning<S> = <<S as WalkState>::Status as Status>::IsRunning;
pub type IsOut<S> = <<S as WalkState>::Status as Status>::IsOut;
/// Whether Santa is in the maze, and has not been blocked.
pub type IsWalking<S> = And<IsRunning<S>, Not<IsOut<S>>>;
/// Whether a move off the grid is the escape, under the exit rule `X`.
pub type IsBorderOpen<X> = IsOut<<X as Exit>::OverTheBorder<At<typenum::U0, typenum::U0>>>;
