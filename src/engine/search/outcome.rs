//! The outcome of a search so far: it is unfinished, or it has ended in one of three ways.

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
    /// The search that has this outcome, with the given table and queue.
    type Search<Seen: Table, Q: Queue>: Search;
}

/// The search has not ended yet.
pub struct Unfinished;
/// The last state in the queue is a goal.
pub struct Found;
/// The search has seen every state that can be reached, and none is a goal.
pub struct Exhausted;
/// The last state in the queue exceeded the limit on the number of states, or on the size of a
/// field. This outcome proves nothing.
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
