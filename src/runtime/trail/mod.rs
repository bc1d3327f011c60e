//! The Narrow Trail at run time. Each file has the same name as its counterpart in `src/trail`.

mod day;
mod play;

pub use day::Day;
pub use play::{RollError, Trail};
