//! The claims that the rover's assertions and its bound make.

use core::marker::PhantomData;

use super::Rover;
use super::drive::{DriveState, HasLanded, IsLost, IsRunning};
use super::plateau::{End, Site, StrictStart};
use super::pose::SamePose;
use super::script::Commands;
use crate::engine::boolean::{And, Bool, Not, Xor};
use crate::engine::claim::Claim;
use crate::engine::grid::Grid;

/// The commands `S` have the [`Ending`] `E`, from the state `From` on the plateau `P` with the
/// terrain `G`.
pub struct DriveEnds<E, P, From, S, G>(PhantomData<(E, P, From, S, G)>);

impl<E: Ending, P, From: DriveState, S: Commands, G: Grid> Claim for DriveEnds<E, P, From, S, G> {
    type Holds = E::IsMetBy<End<From, S, G>>;
}

/// The same claim as [`DriveEnds`], for a single rover `R` under the strict rules.
pub struct StrictDrive<E, P, R, S>(PhantomData<(E, P, R, S)>);

impl<E: Ending, P: Site, R: Rover, S: Commands> Claim for StrictDrive<E, P, R, S> {
    type Holds = E::IsMetBy<End<StrictStart<P, R>, S, P::Obstacles>>;
}

/// Something that may be true of the state at the end of a script.
pub trait Ending {
    type IsMetBy<S: DriveState>: Bool;
}

/// No command fails.
pub struct Unblocked;
/// No command fails, and the rover ends as `R`.
pub struct EndsAs<R>(PhantomData<R>);
/// Rover `NUMBER` of a mission, which lands on line `LINE` of the text, ends in the pose `R`.
/// `Lost` says whether it is lost.
pub struct Reports<R, Lost, const NUMBER: usize, const LINE: usize>(PhantomData<(R, Lost)>);
/// Rover `NUMBER` of a mission, which lands on line `LINE` of the text, has no command that fails.
pub struct Finishes<const NUMBER: usize, const LINE: usize>;

impl Ending for Unblocked {
    type IsMetBy<S: DriveState> = IsRunning<S>;
}

impl<const NUMBER: usize, const LINE: usize> Ending for Finishes<NUMBER, LINE> {
    type IsMetBy<S: DriveState> = IsRunning<S>;
}

impl<R: Rover> Ending for EndsAs<R> {
    type IsMetBy<S: DriveState> = And<IsRunning<S>, SamePose<S::Rover, R>>;
}

impl<R: Rover, Lost: Bool, const NUMBER: usize, const LINE: usize> Ending
    for Reports<R, Lost, NUMBER, LINE>
{
    type IsMetBy<S: DriveState> =
        And<HasLanded<S>, And<SamePose<S::Rover, R>, Not<Xor<IsLost<S>, Lost>>>>;
}
