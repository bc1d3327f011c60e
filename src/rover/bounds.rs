//! Proofs as bounds, for generic code and for methods, and the sentences that they fail with.

use super::branch::IfRover;
use super::drive::State;
use super::proof::{Alone, Failed, Strict, Unhindered};
use super::status::{
    Fell, HitEdge, HitObstacle, IsRunning, LandedOff, LandedOnObstacle, Unrecognised,
};
use super::{Backward, Forward, Plateau, Rover, Script};
use crate::engine::answer::Either;
use crate::engine::decimal::Untold;
use crate::engine::retrace::{Blank, Log};
use crate::engine::sentence::{
    Allowed, ComplaintAt, InDecimal, NamedPlace, Passed, Worded, sentences,
};
use crate::engine::verdict::{Prove, Proved};

/// A script that the rover `R` can run on the plateau `P`, with no command blocked or unknown.
///
/// This is [`assert_drives!`](crate::assert_drives) as a bound. It fails with one sentence, where
/// the assertion draws the map.
///
/// ```
/// use typewalk::prelude::*;
/// use typewalk::rover::Drives;
///
/// type Mars = plateau!(corner: (10, 10), obstacles: [(0, 1)]);
///
/// fn upload<S: Drives<Mars, rover!(0, 0, N)>>() -> String {
///     S::commands().map(|command| command.letter()).collect()
/// }
/// assert_eq!(upload::<commands!("r mm")>(), "RFF");
/// ```
pub trait Drives<P: Plateau, R: Rover>: Script {}

#[doc(hidden)]
impl<P: Plateau, R: Rover, S: Script> Drives<P, R> for S where
    Alone<Unhindered, P, R, S>: Prove<Verdict: Worded<Sentence: Allowed>>
{
}

/// The verdict on a landing, for [`Plateau::land`].
pub type LandingVerdict<P, R> = VerdictOn<P, Strict<P, R>, Blank>;
/// The verdict on one command, for the methods.
pub type CommandVerdict<P, R, C> = VerdictOn<P, Tried<P, R, C>, C>;

pub type Tried<P, R, C> = <Strict<P, R> as State>::After<C, <P as Plateau>::Obstacles>;

/// What a method gives: the rover `R`, or a type that does not resolve if `Verdict` is a complaint.
pub type IfAllowed<Verdict, R> = IfRover<Passed<Verdict>, R, R>;

/// A method does not know how many came before it, so its complaint has no number.
type VerdictOn<P, End, C> = Either<IsRunning<End>, Proved, ComplaintAbout<P, End, C, Untold>>;

/// Command `N`, which was `C`, led to the state `End`.
type ComplaintAbout<P, End, C, N> = ComplaintAt<
    <End as State>::Status,
    C,
    N,
    NamedPlace<<P as Plateau>::Obstacles, <End as State>::Tried, <End as State>::Position>,
>;

type ComplaintOf<P, End, L> =
    ComplaintAbout<P, End, <L as Log>::Last, InDecimal<<L as Log>::Count>>;

impl<C, P: Plateau, G, End: State, L: Log, Path, Len> Worded for Failed<C, P, G, End, L, Path, Len>
where
    ComplaintOf<P, End, L>: Worded,
{
    type Sentence = <ComplaintOf<P, End, L> as Worded>::Sentence;
}

sentences! {
    HitObstacle for obstacle_ahead: Forward, obstacle_behind: Backward => {
        numbered: "command {N} ({Action}) is blocked by an obstacle at ({A}, {B})",
        counted: "command {N} ({Action}) is blocked by an obstacle",
        placed: "the command {Action} is blocked by an obstacle at ({A}, {B})",
        bare: "the command {Action} is blocked by an obstacle",
        note: "`assert_drives!` with the same plateau, rover and commands draws the map",
    }
    HitEdge for edge_ahead: Forward, edge_behind: Backward => {
        numbered: "command {N} ({Action}) is blocked by the edge next to ({A}, {B})",
        counted: "command {N} ({Action}) is blocked by the edge",
        placed: "the command {Action} is blocked by the edge next to ({A}, {B})",
        bare: "the command {Action} is blocked by the edge",
        note: "`assert_drives!` with the same plateau, rover and commands draws the map",
    }
    Fell for fall_ahead: Forward, fall_behind: Backward => {
        numbered: "command {N} ({Action}) loses the rover over the edge next to ({A}, {B})",
        counted: "command {N} ({Action}) loses the rover over the edge",
        placed: "the command {Action} loses the rover over the edge next to ({A}, {B})",
        bare: "the command {Action} loses the rover over the edge",
        note: "`assert_drives!` with the same plateau, rover and commands draws the map",
    }
    Unrecognised for unknown: _ => {
        numbered: "command {N} is unknown",
        counted: "command {N} is unknown",
        placed: "a command is unknown",
        bare: "a command is unknown",
        note: "the commands are F (or M), B, L and R; `assert_drives!` names the letter",
    }
    LandedOff for off: _ => {
        numbered: "the rover lands off the plateau at ({A}, {B})",
        counted: "the rover lands off the plateau",
        placed: "the rover lands off the plateau at ({A}, {B})",
        bare: "the rover lands off the plateau",
        note: "a plateau runs from (0, 0) to its corner; `assert_drives!` draws the map",
    }
    LandedOnObstacle for taken: _ => {
        numbered: "the rover lands on an obstacle at ({A}, {B})",
        counted: "the rover lands on an obstacle",
        placed: "the rover lands on an obstacle at ({A}, {B})",
        bare: "the rover lands on an obstacle",
        note: "`assert_drives!` with the same plateau and rover draws the map",
    }
}
