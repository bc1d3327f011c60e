//! What the compiler prints when a claim about a user's game is false.
//!
//! | File | Job |
//! | --- | --- |
//! | `plays` | Checks `assert_plays!`, whose verdict comes from the trait solver |
//! | `searches` | Checks the claims that read the graph of states |
//! | `trace` | The table of steps that both of those print |
//! | `faults` | Chooses the sentence for a bound or a method |

mod faults;
mod plays;
mod searches;
mod trace;

pub use faults::{Attempt, EndState, Unworded};
pub use plays::{check_play, check_play_to};
pub use searches::{
    check_all_used, check_always, check_always_reachable, check_machine, check_reachable,
    check_unreachable, solution, solution_len,
};
