//! The largest inputs that the readers accept. Below these limits, time and memory grow linearly
//! with the text.
//!
//! ```
//! use typewalk_notation::{limits, moves};
//!
//! assert!(moves::read(&format!("{}D", limits::MOVES + 1)).is_err());
//! ```

use typewalk_values::limits::clamp;

/// The bytes in one input.
///
/// To refuse endless input, read one byte more than this and hand the bytes to
/// [`decode`](crate::decode).
pub const BYTES: usize = clamp(128 << 20);

/// The cells in one maze, whatever its shape: twice 2,048 × 2,048.
///
/// A cell prints as at most 12 bytes, so any maze that can be read also fits in [`BYTES`] when it
/// is printed.
pub const CELLS: usize = clamp(1 << 23);

/// The depth of brackets in an array: one pair for the maze, and one for each row.
pub const NESTING: usize = 2;

/// The moves in one route, where `3D` counts as three, and the commands in one mission. It is
/// larger than [`CELLS`], so the solution of any maze can be read back.
pub const MOVES: usize = clamp(1 << 24);

/// The rovers in one mission.
pub const ROVERS: usize = clamp(1 << 20);

/// The obstacles in one mission.
pub const OBSTACLES: usize = CELLS;

/// The characters in one option that lists symbols.
pub const SYMBOLS: usize = 64;
