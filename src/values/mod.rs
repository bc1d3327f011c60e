//! The plain data that the type side and [`runtime`](crate::runtime) both speak in.
//!
//! Nothing here knows a rule, and nothing needs an allocator. Users find these under `runtime`.

mod maze;
mod rover;
mod trail;

pub use maze::{Barrier, Direction, Exit, Tile};
pub use rover::{Blocked, Command, Edge, Heading, Pose};
pub use trail::{Outcome, Resource, Roll};

pub(crate) use maze::Square;
