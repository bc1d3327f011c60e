//! What the compiler prints when a claim about a maze is false.
//!
//! | File | Job |
//! | --- | --- |
//! | `failure` | Asks the trait solver what went wrong, and reads the answer back |
//! | `sentences` | The headlines, which the assertions, bounds and methods share |
//! | `faults` | Chooses the headline for a bound or a method |
//! | `words`, `picture` | The rest of an assertion's error |
//! | `level` | The same error for a file of `include_levels!` |

mod failure;
mod faults;
mod level;
pub mod picture;
mod sentences;
pub mod words;

pub use failure::{check_par, check_route, check_solvable, check_unsolvable};
pub use faults::{MoveVerdict, Moved};
pub use level::solve_level;
