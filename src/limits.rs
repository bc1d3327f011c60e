//! The most that the type side takes.
//!
//! Past a limit, a macro or [`Solve`](crate::maze::Solve) refuses at once and points to
//! [`runtime`](crate::runtime), so that nobody meets a compiler that overflows or runs out of
//! memory. A later release may raise a limit, and never lowers one.
//!
//! ```
//! const _: () = assert!(65 * 65 <= typewalk::limits::SOLVE_CELLS);
//! ```

use typenum::U101;

use crate::engine::number::Number;

/// The cells of a maze: 512 × 512, in any shape.
pub const MAZE_CELLS: usize = 262_144;

/// The cells of a maze that `Solve` searches: 101 × 101, in any shape.
pub const SOLVE_CELLS: usize = SolveCells::VALUE as usize;

pub(crate) type SolveCells = <U101 as Number>::Times<U101>;

/// The moves of a route, the commands of a script or a whole mission, or the rolls in a list.
pub const STEPS: usize = 100_000;

/// The obstacles on a plateau.
pub const OBSTACLES: usize = 10_000;

/// The rovers in a mission.
pub const ROVERS: usize = 500;

/// A mission's rovers times its obstacles. The compiler reads the whole terrain again for each rover.
pub const ROVERS_TIMES_OBSTACLES: usize = 100_000;
