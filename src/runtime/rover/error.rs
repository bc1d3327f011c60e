//! Why a plateau or a rover cannot be set up.

use core::fmt;

/// Why a plateau or a rover cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RoverError {
    /// The letter is not `N`, `E`, `S` or `W`.
    UnknownHeading(char),
    /// An obstacle at this (x, y) is past the corner.
    ObstacleOffThePlateau((u32, u32)),
    /// The rover would land at this (x, y), past the corner.
    LandsOffThePlateau((u32, u32)),
    /// The rover would land on the obstacle at this (x, y).
    LandsOnAnObstacle((u32, u32)),
    /// The rover would land on another rover, which is parked at this (x, y).
    LandsOnAParkedRover((u32, u32)),
}

impl fmt::Display for RoverError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownHeading(letter) => {
                write!(f, "{letter:?} is not a heading: use N, E, S or W")
            }
            Self::ObstacleOffThePlateau(at) => {
                write!(f, "the obstacle at {at:?} is off the plateau")
            }
            Self::LandsOffThePlateau(at) => write!(f, "the rover lands off the plateau at {at:?}"),
            Self::LandsOnAnObstacle(at) => write!(f, "the rover lands on an obstacle at {at:?}"),
            Self::LandsOnAParkedRover(at) => {
                write!(f, "the rover lands on a parked rover at {at:?}")
            }
        }
    }
}

impl core::error::Error for RoverError {}
