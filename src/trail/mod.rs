//! The Narrow Trail, in types.
//!
//! Food and water start at 5, and one die is rolled on each of 7 days.
//!
//! - A 1 makes food available, and a 2 makes water available.
//! - A roll of 3 to 6 gathers that much of the available resource, and then nothing is available.
//!   If nothing was available, an even roll makes food available, and an odd roll makes water
//!   available.
//! - Then food and water each drop by 1. If either is 0, the game is lost.
//!
//! ```
//! use typewalk::prelude::*;
//! use typewalk::trail::{Lost, Play, Underway, Water, Won};
//! use typewalk::typenum::{U1, U2, U3, U5};
//!
//! assert_same!(Play<rolls![1, 3, 5]>, Underway<U3, U5, U2, Water>);
//! assert_same!(Play<rolls![1, 3, 5, 2, 4, 6, 1]>, Won<U1, U2>);
//! assert_same!(Play<rolls![3, 4, 4, 1, 2]>, Lost<U5>);
//! assert_survives!(rolls![1, 3, 5, 2, 4, 6, 1]);
//! ```
//!
//! The game is The Narrow Trail, from the projects of *Learning TypeScript*.

// The rules.
pub(crate) mod day;
mod outcome;
mod play;
mod resource;
mod roll;

// What can be proved, and the two ways to ask for a proof: a bound and a macro.
mod bounds;
mod claims;
mod macros;

pub(crate) mod errors;

pub use bounds::Survives;
pub use day::Wins;
pub use outcome::{InProgress, Lost, Outcome, Underway, Won};
pub use play::{Play, Rolls};
pub use resource::{Available, Food, Nothing, Water};
pub use roll::{Five, Four, One, Roll, Six, Three, Two};
