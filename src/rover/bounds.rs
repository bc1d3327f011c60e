//! Proofs as bounds, for generic code and for methods, and the sentences that they fail with.

use super::branch::IfRover;
use super::drive::State;
use super::proof::{Alone, Failed, Strict, Unhindered};
use super::status::{
    Fell, HitEdge, HitObstacle, IsRunning, LandedOff, LandedOnObstacle, Unrecognised,
};
use super::{Command, Plateau, Rover, Script};
use crate::engine::answer::Either;
use crate::engine::cell::Cell;
use crate::engine::position::{First, IfPosition, Second};
use crate::engine::retrace::{Blank, Log};
use crate::engine::sentence::{Complaint, Holds, Untold, sentences};
use crate::engine::trie::CellAt;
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
    <Alone<Unhindered, P, R, S> as Prove>::Verdict: Holds
{
}

/// A rover that stands on a free cell of the plateau `P`. It is the bound on [`Plateau::land`].
pub trait CanLand<P: Plateau>: Rover {
    /// The same rover.
    type OnTheGround: Rover;
}

#[doc(hidden)]
impl<P: Plateau, R: Rover> CanLand<P> for R
where
    VerdictOn<P, Strict<P, R>, Blank>: Holds,
{
    type OnTheGround = RoverIn<P, Strict<P, R>, Blank>;
}

/// A rover that can run the command `C` on the plateau `P`. It is the bound on the methods of
/// [`Landed`](super::Landed).
pub trait CanRun<P: Plateau, C: Command>: Rover {
    /// The rover after the command.
    type Next: Rover;
}

#[doc(hidden)]
impl<P: Plateau, C: Command, R: Rover> CanRun<P, C> for R
where
    VerdictOn<P, Tried<P, R, C>, C>: Holds,
{
    type Next = RoverIn<P, Tried<P, R, C>, C>;
}

type Tried<P, R, C> = <Strict<P, R> as State>::After<C, <P as Plateau>::Obstacles>;

/// A method does not know how many came before it, so its complaint has no number.
type VerdictOn<P, End, C> = Either<IsRunning<End>, Proved, ComplaintAbout<P, End, C, Untold>>;

/// The rover in the state `End`, or a type that does not resolve.
type RoverIn<P, End, C> =
    IfRover<<VerdictOn<P, End, C> as Holds>::Passed, <End as State>::Rover, <End as State>::Rover>;

/// Command `N`, which was `C`, led to the state `End`.
type ComplaintAbout<P, End, C, N> = Complaint<<End as State>::Status, C, N, Named<P, End>>;

/// The place that a sentence names: an obstacle's own cell, and otherwise the rover's.
type Named<P, End> = IfPosition<
    IsObstacle<<P as Plateau>::Obstacles, <End as State>::Tried>,
    <End as State>::Tried,
    <End as State>::Position,
>;
type IsObstacle<G, P> = <CellAt<G, First<P>, Second<P>> as Cell>::IsSolid;

impl<C, P: Plateau, G, End: State, L: Log, Len> Holds for Failed<C, P, G, End, L, Len>
where
    ComplaintAbout<P, End, L::Last, L::Count>: Holds,
{
    type Passed = <ComplaintAbout<P, End, L::Last, L::Count> as Holds>::Passed;
}

sentences! {
    HitObstacle => obstacle {
        numbered: "command {N} ({Action}) is blocked by an obstacle at ({A}, {B})",
        placed: "a command {Action} is blocked by an obstacle at ({A}, {B})",
        bare: "a command {Action} is blocked by an obstacle",
        note: "`assert_drives!` with the same plateau, rover and commands draws the map",
    }
    HitEdge => edge {
        numbered: "command {N} ({Action}) is blocked by the edge next to ({A}, {B})",
        placed: "a command {Action} is blocked by the edge next to ({A}, {B})",
        bare: "a command {Action} is blocked by the edge",
        note: "`assert_drives!` with the same plateau, rover and commands draws the map",
    }
    Fell => fall {
        numbered: "command {N} ({Action}) loses the rover over the edge next to ({A}, {B})",
        placed: "a command {Action} loses the rover over the edge next to ({A}, {B})",
        bare: "a command {Action} loses the rover over the edge",
        note: "`assert_drives!` with the same plateau, rover and commands draws the map",
    }
    Unrecognised => unknown {
        numbered: "command {N} is unknown",
        placed: "a command is unknown",
        bare: "a command is unknown",
        note: "the commands are F (or M), B, L and R; `assert_drives!` names the letter",
    }
    LandedOff => off {
        numbered: "the rover lands off the plateau at ({A}, {B})",
        placed: "the rover lands off the plateau at ({A}, {B})",
        bare: "the rover lands off the plateau",
        note: "a plateau runs from (0, 0) to its corner; `assert_drives!` draws the map",
    }
    LandedOnObstacle => taken {
        numbered: "the rover lands on an obstacle at ({A}, {B})",
        placed: "the rover lands on an obstacle at ({A}, {B})",
        bare: "the rover lands on an obstacle",
        note: "`assert_drives!` with the same plateau and rover draws the map",
    }
}
