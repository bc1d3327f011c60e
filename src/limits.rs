//! The most that the type side takes.
//!
//! Past a limit, a macro or [`Solve`](crate::maze::Solve) refuses at once and points to
//! [`runtime`](crate::runtime). Any other search runs up to its limit, and then gives up. A later
//! release may raise a limit, and never lowers one. On a 16-bit target the constants stop at
//! `usize::MAX`.
//!
//! The limits do not cover everything. A [`Repeat`](crate::Repeat) that keeps reaching new states can
//! still run the compiler out of memory, and the next trait solver overflows on some very large
//! inputs. `docs/performance.md` lists those cases.
//!
//! ```
//! const _: () = assert!(65 * 65 <= typewalk::limits::SOLVE_CELLS);
//! ```

use typenum::{U101, U128, U257, U512, U16384, U65536};
use typewalk_values::limits::clamp;
#[doc(inline)]
pub use typewalk_values::limits::{
    DECLARED, FIELDS, MAZE_CELLS, MOVES_FROM_A_STATE, OBSTACLES, ROVERS, ROVERS_TIMES_OBSTACLES,
    STEPS,
};

use crate::engine::number::Number;
use crate::engine::search::MostStates;

/// The cells of a maze that `Solve` searches: 257 × 257.
///
/// A maze with thin walls, or with more than [`SOLVE_SIDE`] rows or columns, costs more for each
/// cell. It may have [`SOLVE_CELLS_OF_ANY_MAZE`].
pub const SOLVE_CELLS: usize = clamp(SolveCells::VALUE as u64);

/// The rows or columns of a maze that is searched up to [`SOLVE_CELLS`].
pub const SOLVE_SIDE: usize = SolveSide::VALUE as usize;

/// The cells that `Solve` searches in any shape, and with thin walls: 101 × 101.
pub const SOLVE_CELLS_OF_ANY_MAZE: usize = AnySolveCells::VALUE as usize;

/// The states that the claims about a [`game`](mod@crate::game), [`solution!`](crate::solution) and
/// [`Machine`](crate::game::Machine) find before they give up: 16,384, or 4,096 on a 16-bit target.
/// A goal or a counterexample among the first so many is found, however large the game is.
pub const GRAPH_STATES: usize = if usize::BITS == 16 { 4096 } else { 16_384 };

/// The same for [`Shortest`](crate::game::Shortest) and [`Plan`](crate::rover::Plan), which search
/// wholly in types: 4,096.
pub const STATES: usize = MostStates::VALUE as usize;

/// The largest `Number` in a state that a search of a game goes on from: 65,535. The compiler
/// recurses once for each bit, so a field that kept doubling would soon overflow it.
pub const LARGEST_FIELD: u32 = LargestField::VALUE as u32;

/// The cells of a plateau that `assert_covers!` takes, in any shape: 128 × 128.
pub const COVER_CELLS: usize = clamp(CoverCells::VALUE as u64);

pub(crate) type CoverCells = U16384;
pub(crate) type CoverSide = U128;
pub(crate) type LargestField = <U65536 as Number>::OneLess;
pub(crate) type SolveCells = <U257 as Number>::Times<U257>;
pub(crate) type SolveSide = U512;
pub(crate) type AnySolveCells = <U101 as Number>::Times<U101>;
