//! The Narrow Trail in values. Each file is the twin of the one with its name under `src/trail`.

mod day;
mod play;

pub use day::Day;
pub use play::{RollError, Trail};
