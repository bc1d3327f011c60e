//! What the compiler prints when a claim about a user's game is false. The files are as for the maze.

mod failure;
mod sentences;
mod words;

pub use failure::{
    Explore, Explored, check_play, check_play_to, check_reachable, check_unreachable,
};
pub use sentences::{Attempt, EndState, Unworded};
