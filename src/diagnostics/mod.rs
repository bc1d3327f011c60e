//! Turns a false claim into a compiler error. All the games share this code.
//!
//! | File | Job |
//! | --- | --- |
//! | `verdict` | Decides whether a claim holds, and fails the build if an assertion is false |
//! | `replay` | Finds the step that failed, and the steps before it |
//! | `text`, `canvas` | Build messages and draw maps in `const fn`s |
//! | `sentence`, `decimal` | Make the one-sentence error of a bound or a method |
//!
//! Nothing here knows the rules of a game. The `const fn`s only read what the trait solver has
//! worked out. A `const fn` cannot use `for`, closures or `format!`, which is why this code has so
//! many `while` loops.

pub mod canvas;
pub mod decimal;
pub mod replay;
pub mod sentence;
pub mod text;
pub mod verdict;
