//! The Mars rover, in types.
//!
//! A rover has a position (x, y), from 0 at the bottom left of a plateau, and a heading.
//!
//! - `L` and `R` turn on the spot. `F` (or `M`) and `B` move one cell and keep the heading.
//! - An obstacle, the edge or an unknown command leaves the rover where it is. The plateau's rule,
//!   `Halt` or `Skip`, says whether the remaining commands still run.
//! - The edge can also `Wrap`, or `Lose` the rover.
//!
//! [`Drive`] follows these rules. The assertion, the bound and the methods are strict: a blocked
//! or unknown command does not compile, under `Skip` too.
//!
//! ```
//! use typewalk::prelude::*;
//! use typewalk::rover::Drive;
//!
//! type Mars = plateau!(corner: (10, 10), obstacles: [(0, 1), (4, 5)]);
//!
//! assert_same!(Drive<Mars, rover!(0, 0, N), commands!("FFBLFR")>, rover!(0, 0, N));
//! assert_drives!(Mars, rover!(0, 0, N), commands!("RFFLF") => rover!(2, 1, N));
//! assert_mission!("5 5\n1 2 N\nLMLMLMLMM\n3 3 E\nMMRMMRMRRM" => "1 3 N\n5 1 E");
//! ```
//!
//! The game is the Mars Rover kata.

// The game.
mod branch;
pub(crate) mod command;
mod drive;
mod heading;
pub(crate) mod landed;
pub(crate) mod plateau;
pub(crate) mod pose;
pub(crate) mod script;
pub(crate) mod squad;
mod status;

// Proofs about it, and their errors.
pub(crate) mod bounds;
mod macros;
mod picture;
pub(crate) mod proof;
mod report;

pub use crate::engine::position::At;
pub use bounds::Drives;
pub use command::{Backward, Command, Forward, TurnLeft, TurnRight};
pub use drive::Drive;
pub use heading::{East, Heading, North, South, West};
pub use landed::{Landed, Steer};
pub use plateau::Plateau;
pub use pose::{BadLanding, HeadingOf, PositionOf, Rover};
pub use script::Script;

pub(crate) use branch::Branch;
