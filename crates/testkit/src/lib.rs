//! What typewalk's tests and benchmarks share.

mod user_crate;

pub use user_crate::{UserCrate, project_root};
