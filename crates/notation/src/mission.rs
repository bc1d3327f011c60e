//! Rover missions in the kata's own text, and the kata's output lines.
//!
//! ```
//! use typewalk_notation::mission::{self, Edge};
//!
//! let mission = mission::read("4 8\nedge: lose\n(2, 3, e) lfr")?;
//! assert_eq!((mission.corner, mission.edge), ((4, 8), Edge::Lose));
//! assert_eq!(mission.to_string(), "4 8\nedge: lose\n2 3 E\nLFR");
//! # Ok::<(), typewalk_notation::Error>(())
//! ```

mod fields;
mod lines;
mod print;
mod settings;

use alloc::vec::Vec;

pub use crate::commands::Command;
use crate::error::{Error, Place};
use crate::text;

/// A compass direction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Heading {
    /// `N`.
    North,
    /// `E`.
    East,
    /// `S`.
    South,
    /// `W`.
    West,
}

/// The value of the `edge:` line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Edge {
    /// `stop`.
    #[default]
    Stop,
    /// `wrap`.
    Wrap,
    /// `lose`.
    Lose,
}

/// The value of the `blocked:` line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Blocked {
    /// `halt`.
    #[default]
    Halt,
    /// `skip`.
    Skip,
}

/// Where a rover is and which way it faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pose {
    /// From 0 at the left.
    pub x: u32,
    /// From 0 at the bottom.
    pub y: u32,
    /// The way it faces.
    pub heading: Heading,
}

/// One rover of a mission.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rover {
    /// Where it lands. Whether it may land there is a rule of the game, and is not checked.
    pub pose: Pose,
    /// What it is told to do.
    pub commands: Vec<Command>,
    /// Where its pose is written, so that a bad landing can be reported there.
    pub place: Place,
}

/// A plateau and the rovers that drive on it.
///
/// `Display` writes text that [`read`] turns back into the same mission, places aside.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mission {
    /// The (x, y) of the top-right cell.
    pub corner: (u32, u32),
    /// The (x, y) of each obstacle, in the order written. All lie on the plateau.
    pub obstacles: Vec<(u32, u32)>,
    /// What the edge does.
    pub edge: Edge,
    /// What follows a blocked command.
    pub blocked: Blocked,
    /// Whether a parked rover blocks later ones. It does unless a line says `collisions: off`.
    pub collisions: bool,
    /// The rovers in the order that they drive. There is at least one.
    pub rovers: Vec<Rover>,
}

/// One output line of the kata: `1 3 N` or `3 3 N LOST`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct End {
    /// The rover's last pose on the plateau.
    pub pose: Pose,
    /// Whether the line ends with `LOST`.
    pub lost: bool,
}

/// Reads a mission: the corner, any settings, then each rover's pose and commands.
///
/// # Errors
///
/// If a line is none of those, a setting repeats, an obstacle is off the plateau, there is no
/// rover, or a [limit](crate::limits) is passed.
pub fn read(text: &str) -> Result<Mission, Error> {
    text::read_with(text, lines::mission)
}

/// Reads the kata's output, one line for each rover.
///
/// # Errors
///
/// If there is no line, or one is not a pose with an optional `LOST`.
pub fn read_ends(text: &str) -> Result<Vec<End>, Error> {
    text::read_with(text, lines::ends)
}
