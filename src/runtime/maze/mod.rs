//! Santa's maze in values. Its rules are in files named as under `src/maze`.

mod board;
mod read;
mod route;
mod solve;
mod walk;

pub use board::Maze;
pub use read::{ReadOptions, Reading};
pub use route::Route;
pub use walk::{BlockedMove, Step, WalkReport};
