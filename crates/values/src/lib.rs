//! The plain values that typewalk's readers, macros and games all use.
//!
//! Nothing here knows a rule. It is a crate of its own, and not part of the readers', so that
//! firmware can have the values with no allocator. Depend on `typewalk`, which has them in `runtime`.

#![no_std]

pub mod limits;
pub mod padding;
pub mod text;

mod maze;
mod rover;
mod trail;

pub use maze::{Direction, Exit, PackedCell, Tile};
pub use rover::{Blocked, Command, Edge, Heading, Pose};
pub use trail::Roll;
