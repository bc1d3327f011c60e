//! The ways that a search can stand.

use super::path::Backtrack;
use super::queue::Queue;
use super::table::Table;
use super::{Finished, Search, Searching};
use crate::engine::boolean::{Bool, False, True};
use crate::engine::sequence::Nil;

pub trait Outcome {
    type IsFound: Bool;
    type IsExhausted: Bool;
    /// The moves to the goal, of which there are at most `N`.
    type Path<N: Backtrack, Q: Queue>;
    /// The search that has come to this.
    type Search<Seen: Table, Q: Queue>: Search;
}

/// It goes on.
pub struct Unfinished;
/// The last state in its queue is a goal.
pub struct Found;
/// It has seen every state that can be reached, and none is a goal.
pub struct Exhausted;
/// The last state in its queue is one too many, or is too large. This proves nothing.
pub struct GaveUp;

impl Outcome for Unfinished {
    type IsFound = False;
    type IsExhausted = False;
    type Path<N: Backtrack, Q: Queue> = Nil;
    type Search<Seen: Table, Q: Queue> = Searching<Seen, Q>;
}

impl Outcome for Found {
    type IsFound = True;
    type IsExhausted = False;
    type Path<N: Backtrack, Q: Queue> = N::PathTo<Q::Back, Q::All>;
    type Search<Seen: Table, Q: Queue> = Finished<Self, Seen, Q>;
}

impl Outcome for Exhausted {
    type IsFound = False;
    type IsExhausted = True;
    type Path<N: Backtrack, Q: Queue> = Nil;
    type Search<Seen: Table, Q: Queue> = Finished<Self, Seen, Q>;
}

impl Outcome for GaveUp {
    type IsFound = False;
    type IsExhausted = False;
    type Path<N: Backtrack, Q: Queue> = Nil;
    type Search<Seen: Table, Q: Queue> = Finished<Self, Seen, Q>;
}
