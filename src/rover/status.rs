//! The status of a drive: still running, or the reason why it stopped.

use crate::engine::boolean::{Bool, False, True};

/// A [`DriveState`](super::drive::DriveState) without its pose.
pub trait Status {
    const VALUE: StatusValue;
    /// Whether every command so far has worked.
    type IsRunning: Bool;
    /// Whether the `Skip` rule lets the rover go on.
    type IsSkippable: Bool;
    type IsLost: Bool;
    type HasLanded: Bool;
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
    ($($Status:ident: $running:ty, $skippable:ty, $lost:ty, $landed:ty;)+) => {
        /// A [`Status`] as a value.
        #[derive(Clone, Copy)]
        pub enum StatusValue {
            $($Status,)+
        }

        $(impl Status for $Status {
            const VALUE: StatusValue = StatusValue::$Status;
            type IsRunning = $running;
            type IsSkippable = $skippable;
            type IsLost = $lost;
            type HasLanded = $landed;
        })+
    };
}

table! {
    //                running skippable lost   landed
    Running:          True,   False,    False, True;
    HitObstacle:      False,  True,     False, True;
    HitEdge:          False,  True,     False, True;
    Unrecognised:     False,  True,     False, True;
    Fell:             False,  False,    True,  True;
    LandedOff:        False,  False,    False, False;
    LandedOnObstacle: False,  False,    False, False;
}
