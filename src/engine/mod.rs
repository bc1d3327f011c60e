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
//! Read the files in the order below. `docs/architecture.md` gives the reasons for the style.

pub mod marker;

pub mod answer;
pub mod number;
pub mod position;

pub mod cell;
pub mod grid;
pub mod octet;
pub mod trie;

pub mod sequence;
pub mod steps;

pub mod verdict;

pub mod decimal;
pub mod retrace;
pub mod sentence;
