//! The `rover` commands.

mod answer;
mod picture;
mod scene;
mod svg;

pub use answer::{prove, run};
