//! The ways that a drive can stand.

use super::drive::State;
use super::report::Trouble;
use crate::engine::answer::{Answer, No, Yes};

/// A [`State`] without its pose.
pub trait Status {
    /// What stopped the rover, if anything did.
    const TROUBLE: Option<Trouble>;
    /// Whether every command so far has worked.
    type IsRunning: Answer;
    /// Whether the `Skip` rule lets the rover go on.
    type IsSkippable: Answer;
    type IsLost: Answer;
    type HasLanded: Answer;
}

pub struct Running;
/// An obstacle or a parked rover was in the way.
pub struct HitObstacle;
pub struct HitEdge;
pub struct Unrecognised;
pub struct Fell;
pub struct LandedOff;
pub struct LandedOnObstacle;

macro_rules! table {
    ($($Status:ty: $trouble:expr, $running:ty, $skippable:ty, $lost:ty, $landed:ty;)+) => {$(
        impl Status for $Status {
            const TROUBLE: Option<Trouble> = $trouble;
            type IsRunning = $running;
            type IsSkippable = $skippable;
            type IsLost = $lost;
            type HasLanded = $landed;
        }
    )+};
}

table! {
    //                                                  running skippable lost landed
    Running:          None,                             Yes,    No,       No,  Yes;
    HitObstacle:      Some(Trouble::HitObstacle),       No,     Yes,      No,  Yes;
    HitEdge:          Some(Trouble::HitEdge),           No,     Yes,      No,  Yes;
    Unrecognised:     Some(Trouble::Unrecognised),      No,     Yes,      No,  Yes;
    Fell:             Some(Trouble::Fell),              No,     No,       Yes, Yes;
    LandedOff:        Some(Trouble::LandedOff),         No,     No,       No,  No;
    LandedOnObstacle: Some(Trouble::LandedOnObstacle),  No,     No,       No,  No;
}

pub type IsRunning<S> = <<S as State>::Status as Status>::IsRunning;
pub type IsSkippable<S> = <<S as State>::Status as Status>::IsSkippable;
pub type IsLost<S> = <<S as State>::Status as Status>::IsLost;
pub type HasLanded<S> = <<S as State>::Status as Status>::HasLanded;
