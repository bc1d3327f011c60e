//! The `maze` commands.

mod answer;
mod load;
mod new;
mod picture;
mod play;
mod prove;
mod scene;
mod svg;

pub use answer::{solve, walk};
pub use new::new;
pub use play::play;
pub use prove::prove;
