//! Santa's maze at run time. Each file of rules has the same name as its counterpart in `src/maze`.

mod board;
mod read;
mod route;
mod solve;
mod walk;

pub use board::Maze;
pub use read::{ReadOptions, Reading};
pub use route::Route;
pub use walk::{BlockedMove, Step, WalkReport};
