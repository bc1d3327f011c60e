//! What the exercises share: the data of the challenges, a way to print a type,
//! and a way to test that a wrong program does not compile.

mod checks;
mod compile;
mod data;
mod show;

pub use checks::{After, Check, Identity, report};
pub use compile::{errors, first_error};
pub use show::show;

/// Everything that a challenge is given. It has no traits, because the learner
/// writes those.
pub mod prelude {
    pub use crate::data::*;
    pub use crate::{checks, generated, grid, list, report, show};
}
