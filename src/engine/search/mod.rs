//! A breadth-first search of any game's states. It is the textbook loop:
//!
//! ```text
//! loop {                                          // Search::Round
//!     for (step, next) in queue.front().edges() { // Transitions::Followed
//!         if !next.is_failure() && !seen.contains(next) {
//!             seen.insert(next);                  // Search::Adding
//!             queue.push(next, step);
//!             if next is a goal { return the way back }
//!         }
//!     }
//!     if queue.is_on_last() { return none }       // Search::Popped
//!     queue.pop();
//! }
//! ```
//!
//! The compiler reads the whole of a type each time that it matches the type against an impl. With
//! one large table, the cost of each change would therefore grow with the size of the table. So the
//! rounds run in *batches*. A batch collects what it finds in small tables, and takes the large
//! tables as type parameters. When the batch ends, it merges the small tables into the large ones.
//!
//! | File | Job |
//! | --- | --- |
//! | `graph` | What a game has to provide, and how an edge is followed |
//! | `table`, `slot` | The hash table of seen states |
//! | `queue` | The states in the order in which they were found |
//! | `outcome`, `path` | How a search ends, and the path that led to the goal |

pub mod graph;
pub mod outcome;
pub mod path;
pub mod queue;
pub mod slot;
pub mod table;

use core::marker::PhantomData;

use typenum::U4096;

use super::boolean::{And, False, Or};
use super::grid::Grid;
use super::key::Pattern;
use super::kinds::{IfLaunch, IfOutcome, IfType};
use super::marker::markers;
use super::rounds::{Once, Times4};
use super::sequence::{List, Nil, failed_searches};
use graph::{Expand, KeyOf, Node, SlotOf};
use outcome::{Exhausted, Found, GaveUp, Outcome, Unfinished};
use path::Visit;
use queue::{Queue, QueueOf};
use slot::Slot;
use table::Table;

/// The most states that a search can find. This is also the number of slots in a table, and the
/// number of rounds.
pub type MostStates = U4096;
type Times64<N> = Times4<Times4<Times4<N>>>;

/// The finished search from the node `N`, for the [`Problem`] `P`.
///
/// Both arms of the `if` are the same. Its only purpose is to stop the compiler from expanding the
/// search while the start or the goal is still generic. Otherwise the compiler would unroll the
/// loop into a type that uses up all the memory.
pub type BreadthFirst<N, P> = <IfLaunch<
    And<IsKnown<KeyOf<N>>, IsKnown<<P as Problem>::Goal>>,
    Now,
    Now,
> as Launch>::Search<N, P>;

type IsKnown<P> = <P as Pattern>::IsKnown;

/// The start of a search.
pub trait Launch {
    type Search<N: Node, P: Problem>: Search;
}

pub struct Now;

impl Launch for Now {
    type Search<N: Node, P: Problem> =
        <Begun<N, P> as Search>::After<Times64<Batch<Times64<Once>>>, P>;
}

type Begun<N, P> = WithNew<N, False, Nil, QueueOf<N>, P>;

/// The search just after it has pushed the node `N` onto its queue `Q`. `WasFull` says whether the
/// queue was already full.
type WithNew<N, WasFull, Seen, Q, P> = With<
    IfOutcome<
        Or<WasFull, <N as Node>::IsTooLarge>,
        GaveUp,
        IfOutcome<<<P as Problem>::Goal as Pattern>::Matches<KeyOf<N>>, Found, Unfinished>,
    >,
    <SlotOf<N> as Slot>::Insert<Seen, N>,
    Q,
>;
type With<How, Seen, Q> = <How as Outcome>::Search<Seen, Q>;

type NodeOf<V> = <V as Visit>::Node;

/// The result of the search `S`: its path as a [`List`] of `T`s, or else [`NoRoute`] or
/// [`TooLarge`].
pub type Solution<S, T> = <S as Search>::Solution<T>;

markers! {
    /// The result of a search whose goal cannot be reached. It is not a list of moves.
    pub struct NoRoute;
    /// The result of a search that exceeded its [limit](crate::limits), and gave up.
    pub struct TooLarge;
}

failed_searches!(NoRoute, TooLarge);

/// The inputs that do not change during a search.
pub trait Problem {
    type Goal: Pattern;
    type Grid: Grid;
}

/// The problem of reaching a state whose key matches `Goal`, on the grid `G`.
pub struct Reaching<Goal, G>(PhantomData<(Goal, G)>);

impl<Goal: Pattern, G: Grid> Problem for Reaching<Goal, G> {
    type Goal = Goal;
    type Grid = G;
}

/// The state of a search between two steps. `OldSeen` and `OldPages` are the tables from before
/// this batch.
pub trait Search {
    type Outcome: Outcome;
    /// The states that the search has found, each in the slot that its hash chooses.
    type Seen: Table;
    type Queue: Queue;

    /// The search after it has followed the moves of the state at the front of its queue.
    type Round<OldSeen: Table, OldPages: Table, P: Problem>: Search;
    /// The search after it has found the new state `N`, by the move `M`.
    type Adding<N: Node, M, P: Problem>: Search;
    /// The search after it has moved on to the next state in its queue.
    type Popped: Search;

    /// The search after `N` rounds. If the code used `Rounds::After` directly, the compiler would
    /// unroll the loop while it built this crate.
    type After<N: Rounds, P: Problem>: Search;
    /// The search after `N` rounds that run as one batch.
    type AfterBatch<N: Rounds, P: Problem>: Search;

    /// See [`Solution`]. As an alias, this would nest the whole search inside its `if`s, and the next
    /// trait solver has no recursion depth to spare for that.
    type Solution<T>;
}

pub struct Searching<Seen, Q>(PhantomData<(Seen, Q)>);

impl<Seen: Table, Q: Queue> Search for Searching<Seen, Q> {
    type Outcome = Unfinished;
    type Seen = Seen;
    type Queue = Q;

    type Round<OldSeen: Table, OldPages: Table, P: Problem> =
        <Expanded<NodeOf<Q::Front<OldPages>>, Self, OldSeen, P> as Search>::Popped;
    type Adding<N: Node, M, P: Problem> = WithNew<N, Q::IsFull, Seen, Q::Pushed<N, M>, P>;
    type Popped = With<IfOutcome<Q::IsOnLast, Exhausted, Unfinished>, Seen, Q::Popped>;

    type After<N: Rounds, P: Problem> = N::After<Self, Nil, Nil, P>;
    type AfterBatch<N: Rounds, P: Problem> =
        <N::After<Searching<Nil, Q::WithPages<Nil>>, Seen, Q::Pages, P> as Merge>::Over<
            Seen,
            Q::Pages,
        >;

    type Solution<T> = TooLarge;
}

/// The search `S`, after it has followed every move from the node `N`.
type Expanded<N, S, Old, P> = <N as Expand>::Into<S, Old, P>;

/// A search that has ended with the outcome `How`. Further rounds change nothing.
pub struct Finished<How, Seen, Q>(PhantomData<(How, Seen, Q)>);

impl<How: Outcome, Seen: Table, Q: Queue> Search for Finished<How, Seen, Q> {
    type Outcome = How;
    type Seen = Seen;
    type Queue = Q;

    type Round<OldSeen: Table, OldPages: Table, P: Problem> = Self;
    type Adding<N: Node, M, P: Problem> = Self;
    type Popped = Self;

    type After<N: Rounds, P: Problem> = Self;
    type AfterBatch<N: Rounds, P: Problem> = Self;

    type Solution<T> = IfType<
        How::IsFound,
        List<T, How::Path<Times64<Times64<Once>>, Q>>,
        IfType<How::IsExhausted, NoRoute, TooLarge>,
    >;
}

/// The end of a batch.
pub trait Merge {
    /// This search, with the old tables merged into its own.
    type Over<OldSeen: Table, OldPages: Table>: Search;
}

impl<S: Search> Merge for S {
    type Over<OldSeen: Table, OldPages: Table> = With<
        S::Outcome,
        <S::Seen as Table>::Merged<OldSeen>,
        <S::Queue as Queue>::WithPages<<PagesOf<S::Queue> as Table>::Merged<OldPages>>,
    >;
}

type PagesOf<Q> = <Q as Queue>::Pages;

/// A number of rounds.
pub trait Rounds {
    type After<S: Search, OldSeen: Table, OldPages: Table, P: Problem>: Search;
}

impl Rounds for Once {
    type After<S: Search, OldSeen: Table, OldPages: Table, P: Problem> =
        S::Round<OldSeen, OldPages, P>;
}

impl<N: Rounds> Rounds for Times4<N> {
    type After<S: Search, OldSeen: Table, OldPages: Table, P: Problem> =
        Twice<N, Twice<N, S, OldSeen, OldPages, P>, OldSeen, OldPages, P>;
}

type Twice<N, S, A, B, P> = <N as Rounds>::After<<N as Rounds>::After<S, A, B, P>, A, B, P>;

/// `N` rounds, as one batch.
pub struct Batch<N>(PhantomData<N>);

impl<N: Rounds> Rounds for Batch<N> {
    type After<S: Search, OldSeen: Table, OldPages: Table, P: Problem> = S::AfterBatch<N, P>;
}
