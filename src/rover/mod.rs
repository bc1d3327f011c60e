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

// The rules.
pub(crate) mod command;
pub(crate) mod cover;
pub(crate) mod drive;
pub(crate) mod edge;
mod heading;
mod plan;
pub(crate) mod plateau;
pub(crate) mod pose;
mod script;
pub(crate) mod squad;
mod status;

// What can be claimed, and the three ways to ask for a proof.
mod bounds;
pub(crate) mod claims;
mod macros;
pub(crate) mod methods;

pub(crate) mod errors;

pub use crate::engine::position::At;
pub use crate::engine::search::{NoRoute, TooLarge};
pub use bounds::Drives;
pub use command::{Backward, Command, Forward, TurnLeft, TurnRight};
pub use heading::{East, Heading, North, South, West};
pub use methods::{Landed, Plateau, Steer};
pub use plan::Plan;
pub use plateau::{Done, Drive, Halted, Lost, StatusOf};
pub use pose::{BadLanding, HeadingOf, PositionOf, Rover};
pub use script::Script;
