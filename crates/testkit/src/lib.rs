//! What typewalk's tests and benchmarks share: seeded inputs, and a user's crate to build them in.

mod inputs;
mod user_crate;

pub use inputs::{Grid, Inputs};
pub use user_crate::{UserCrate, project_root};
