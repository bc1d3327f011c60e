//! What the games share: bools, numbers, grids, sequences, the fold and the search.
//!
//! Everything on the type side is written in one style. A trait is a *kind*: a family of types, as
//! a type is a family of values. An associated type is a *function* on that kind, and an impl is a
//! *match arm*:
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
//! `docs/tour.md` follows one move through the source, and `docs/architecture.md` gives the reasons
//! for the style.

pub mod block;
pub mod boolean;
pub mod cell;
pub mod claim;
pub mod digit;
pub mod fold;
pub mod footprint;
pub mod grid;
pub mod grid_view;
pub mod hash;
pub mod key;
pub mod kinds;
pub mod marker;
pub mod number;
pub mod position;
pub mod quadtree;
pub mod rounds;
pub mod run;
pub mod search;
pub mod sequence;
pub mod sequence_view;
