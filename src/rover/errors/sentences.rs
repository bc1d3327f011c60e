//! The sentence for each way that a drive can fail, and how a bound or a method comes to it.

use typenum::U0;

use super::failure::BadDrive;
use crate::diagnostics::decimal::Unknown;
use crate::diagnostics::replay::NumberedStep;
use crate::diagnostics::sentence::{Fault, Worded};
use crate::diagnostics::verdict::Proved;
use crate::engine::fold::Run;
use crate::engine::grid::{IsSolidAt, NoGrid};
use crate::engine::kinds::IfType;
use crate::engine::position::IfPosition;
use crate::rover::drive::{IsRunning, PlaceOf, RoverIn, State};
use crate::rover::edge::{Corner, Wrap};
use crate::rover::plateau::{Halt, Obstacles, PlateauOf, Site};
use crate::rover::pose::Pose;
use crate::rover::status::{Fell, HitEdge, HitObstacle, LandedOff, LandedOnObstacle, Unrecognised};
use crate::rover::{Backward, Forward, Landed, North};

typewalk_macros::sentences! {
    steps: [Forward => "F", Backward => "B"];

    HitObstacle as HIT_OBSTACLE:
        "[command {N} ({Step})|the command {Step}] is blocked by an obstacle[ at ({A}, {B})]",
        note: "`assert_drives!` with the same plateau, rover and commands draws the map";
    HitEdge as HIT_EDGE:
        "[command {N} ({Step})|the command {Step}] is blocked by the edge[ next to ({A}, {B})]",
        note: "`assert_drives!` with the same plateau, rover and commands draws the map";
    Fell as FELL:
        "[command {N} ({Step})|the command {Step}] loses the rover over the edge[ next to ({A}, {B})]",
        note: "`assert_drives!` with the same plateau, rover and commands draws the map";
}

typewalk_macros::sentences! {
    Unrecognised: "[command {N}|a command] is unknown",
        note: "the commands are F (or M), B, L and R; `assert_drives!` names the letter";
    LandedOff: "the rover lands off the plateau[ at ({A}, {B})]",
        note: "a plateau runs from (0, 0) to its corner; `assert_drives!` draws the map";
    LandedOnObstacle: "the rover lands on an obstacle[ at ({A}, {B})]",
        note: "`assert_drives!` with the same plateau and rover draws the map";
}

/// Command `N`, which was `C`, led to the state `S`. An obstacle is named by its own cell, and
/// anything else by the rover's.
type FaultIn<P, S, C, N> = Fault<
    <S as State>::Status,
    C,
    N,
    IfPosition<IsSolidAt<Obstacles<P>, <S as State>::Tried>, <S as State>::Tried, PlaceOf<S>>,
>;

type DriveFault<P, S, Last> =
    FaultIn<P, S, <<Last as NumberedStep>::Run as Run>::Sequence, <Last as NumberedStep>::Number>;

impl<E, P: Site, G, S: State, Whole, Last: NumberedStep, Path> Worded
    for BadDrive<E, P, G, S, Whole, Last, Path>
where
    DriveFault<P, S, Last>: Worded,
{
    type Sentence = <DriveFault<P, S, Last> as Worded>::Sentence;
}

/// The verdict on a method that gave the command `C`, and led to the state `S`. It does not know how
/// many came before it, so its fault has no number.
pub type VerdictOn<P, S, C> = IfType<IsRunning<S>, Proved, FaultIn<P, S, C, Unknown>>;

/// What that method gives. If it does not compile, that is a rover on a torus of one cell. Every
/// command works there, so the calls chained after it add no errors of their own.
pub type LandedIn<P, S> = Landed<
    IfType<IsRunning<S>, P, PlateauOf<Corner<U0, U0, Wrap>, NoGrid, Halt>>,
    IfType<IsRunning<S>, RoverIn<S>, Pose<U0, U0, North>>,
>;
