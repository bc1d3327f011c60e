//! The limits of the type side. `typewalk::limits` documents them, and a test holds the two together.

use proc_macro2::Span;

pub struct Limit {
    most: usize,
    noun: &'static str,
    /// The type in `typewalk::runtime` that takes more.
    instead: &'static str,
}

const STEPS: usize = 100_000;

pub const CELLS: Limit = Limit {
    most: 262_144,
    noun: "cells",
    instead: "Maze",
};
pub const MOVES: Limit = Limit {
    most: STEPS,
    noun: "moves",
    instead: "Route",
};
pub const COMMANDS: Limit = Limit {
    most: STEPS,
    noun: "commands",
    instead: "Rover",
};
pub const ROLLS: Limit = Limit {
    most: STEPS,
    noun: "rolls",
    instead: "Trail",
};
pub const OBSTACLES: Limit = Limit {
    most: 10_000,
    noun: "obstacles",
    instead: "Plateau",
};
pub const ROVERS: Limit = Limit {
    most: 500,
    noun: "rovers",
    instead: "Mission",
};
pub const ROVERS_TIMES_OBSTACLES: Limit = Limit {
    most: 100_000,
    noun: "pairs of a rover and an obstacle",
    instead: "Mission",
};

impl Limit {
    pub fn check(&self, count: usize, span: Span) -> syn::Result<()> {
        let Self {
            most,
            noun,
            instead,
        } = *self;
        if count <= most {
            return Ok(());
        }
        let message = format!(
            "{count} {noun} are too many for the compiler: the limit is {most}\n\
             help: `typewalk::runtime::{instead}` takes more"
        );
        Err(syn::Error::new(span, message))
    }
}
