//! What the games share: yes and no, numbers, grids, sequences and verdicts.
//!
//! Everything on the type side is written in one style. A trait is a *kind* of type, an associated
//! type is a *function* on that kind, and an impl is a *match arm*:
//!
//! ```
//! trait Switch {
//!     type Flipped: Switch;
//! }
//!
//! struct On;
//! struct Off;
//! impl Switch for On {
//!     type Flipped = Off;
//! }
//! impl Switch for Off {
//!     type Flipped = On;
//! }
//!
//! // Every result is a `Switch` again, so calls chain with no `where` clause.
//! type FlippedTwice<S> = <<S as Switch>::Flipped as Switch>::Flipped;
//! let _: FlippedTwice<On> = On;
//! ```
//!
//! `docs/architecture.md` gives the reasons for the style. Read the files in this order:
//!
//! 1. `answer`, `number` and `position`
//! 2. `cell`, `octet`, `trie` and `grid`
//! 3. `sequence` and `steps`
//! 4. `verdict`, and then `retrace`, `decimal` and `sentence` for the errors

pub mod answer;
pub mod cell;
pub mod decimal;
pub mod grid;
pub mod marker;
pub mod number;
pub mod octet;
pub mod position;
pub mod retrace;
pub mod sentence;
pub mod sequence;
pub mod steps;
pub mod trie;
pub mod verdict;
