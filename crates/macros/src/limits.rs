//! Refuses input that is too large for the compile-time games.

use proc_macro2::Span;
use typewalk_values::limits;

/// A limit: the largest count, the name of what is counted, and the run-time type to suggest
/// instead.
pub struct Limit(usize, &'static str, &'static str);

pub const CELLS: Limit = Limit(limits::MAZE_CELLS, "cells", "runtime::Maze");
pub const MOVES: Limit = Limit(limits::STEPS, "moves", "runtime::Route");
pub const COMMANDS: Limit = Limit(limits::STEPS, "commands", "runtime::Rover");
pub const ROLLS: Limit = Limit(limits::STEPS, "rolls", "runtime::Trail");
pub const STEPS: Limit = Limit(limits::STEPS, "steps", "game::Machine");
pub const OBSTACLES: Limit = Limit(limits::OBSTACLES, "obstacles", "runtime::Plateau");
pub const ROVERS: Limit = Limit(limits::ROVERS, "rovers", "runtime::Mission");
pub const ROVERS_TIMES_OBSTACLES: Limit = Limit(
    limits::ROVERS_TIMES_OBSTACLES,
    "pairs of a rover and an obstacle",
    "runtime::Mission",
);

impl Limit {
    pub fn check(&self, count: usize, span: Span) -> syn::Result<()> {
        let Self(most, noun, instead) = *self;
        if count <= most {
            return Ok(());
        }
        let message = format!(
            "{count} {noun} are too many for the compiler: the limit is {most}\n\
             help: `typewalk::{instead}` takes more"
        );
        Err(syn::Error::new(span, message))
    }
}
