//! The sentence for each way that a route can fail, and how a bound or a method comes to it.

use typenum::{U0, U1};

use super::failure::{BadRoute, LeftAt};
use crate::diagnostics::decimal::Unknown;
use crate::diagnostics::replay::NumberedStep;
use crate::diagnostics::sentence::{Fault, Worded};
use crate::diagnostics::verdict::Proved;
use crate::engine::fold::Run;
use crate::engine::grid::{IsSolidAt, NoGrid};
use crate::engine::kinds::{IfBoard, IfType};
use crate::engine::position::{At, IfPosition, Position};
use crate::maze::board::{Board, End, GridOf, InPlay};
use crate::maze::status::{HitEdge, HitTree, HitWall, LeftOver, Walking};
use crate::maze::walk::{Exit, IsRunning, PlaceOf, Santa, State};
use crate::maze::{Down, Left, Move, Right, Up};

typewalk_macros::sentences! {
    steps: [Up => "Up", Down => "Down", Left => "Left", Right => "Right"];

    HitTree as HIT_TREE:
        "[move {N} ({Step})|the move {Step}] is blocked by a tree[ at row {A}, column {B}]",
        note: "`assert_walks!` with the same maze and moves draws the map";
    HitWall as HIT_WALL:
        "[move {N} ({Step})|the move {Step}] is blocked by a wall[ next to row {A}, column {B}]",
        note: "`assert_walks!` with the same maze and moves draws the map";
    HitEdge as HIT_EDGE:
        "[move {N} ({Step})|the move {Step}] is blocked by the edge[ next to row {A}, column {B}]",
        note: "a maze with goals is only left by a goal; `assert_walks!` draws the map";
    LeftOver as LEFT_OVER:
        "[move {N} ({Step})|the move {Step}] comes after Santa has escaped",
        note: "`assert_walks!` with the same maze and moves counts those that are left over";
}

typewalk_macros::sentences! {
    Walking: "the route ends[ at row {A}, column {B},] with Santa still in the maze",
        note: "`assert_escapes!` with the same maze and moves draws the map";
}

/// Move `N`, in direction `D`, led to the state `S` and left Santa at `P`. A tree is named by its
/// own cell, and anything else by Santa's.
type FaultIn<M, S, D, N, P> =
    Fault<<S as State>::Status, D, N, IfPosition<IsSolidAt<GridOf<M>, PlaceOf<S>>, PlaceOf<S>, P>>;

type RouteFault<M, S, Last> = FaultIn<
    M,
    S,
    <<Last as NumberedStep>::Run as Run>::Sequence,
    <Last as NumberedStep>::Number,
    LeftAt<S, Last>,
>;

impl<E, M: Board, S: State, Whole, Last: NumberedStep, Path> Worded
    for BadRoute<E, M, S, Whole, Last, Path>
where
    RouteFault<M, S, Last>: Worded,
{
    type Sentence = <RouteFault<M, S, Last> as Worded>::Sentence;
}

/// The verdict on a method. It does not know how many came before it, so its fault has no number.
pub type MoveVerdict<M, D> =
    IfType<IsRunning<End<M, D>>, Proved, FaultIn<M, End<M, D>, D, Unknown, <M as Board>::Santa>>;

/// What a method gives: the maze after the move.
pub type Moved<M, D> = IfBoard<IsRunning<End<M, D>>, Move<M, D>, AfterAnError>;

/// What a method gives when it does not compile: a maze where every move works, so that the calls
/// chained after it add no errors of their own.
type AfterAnError = InPlay<U1, U1, NoGrid, BackToStart, At<U0, U0>>;

pub struct BackToStart;

impl Exit for BackToStart {
    type OverTheBorder<P: Position> = Santa<U0, U0, Self>;
}
