//! What the search needs to know about a game: its states, and the moves between them.

use core::marker::PhantomData;

use super::slot::Slot;
use super::table::Table;
use super::{Problem, Search};
use crate::engine::boolean::{Bool, False, Or};
use crate::engine::grid::Grid;
use crate::engine::hash::{Hash, Hashable};
use crate::engine::key::Key;
use crate::engine::kinds::IfArrival;
use crate::engine::sequence::{Concat4, Nil};

/// What a move leads to: a state, or a failure.
pub trait Node {
    /// Two states with the same key are the same state.
    type Key: Key;
    type IsFailure: Bool;
    /// Whether the search has to give up here.
    type IsTooLarge: Bool;
    /// The moves from this state on the grid `G`. If two paths are equally short, the one with the
    /// earlier move wins.
    type Transitions<G: Grid>: Transitions;
}

pub type KeyOf<N> = <N as Node>::Key;

/// The two things that the search computes for a node. Each is one associated type, so that the
/// compiler caches it.
pub trait Expand {
    /// The node's slot in a table.
    type Slot: Slot;
    /// The search `S`, after it has followed every move from this node.
    type Into<S: Search, Old: Table, P: Problem>: Search;
}

impl<N: Node> Expand for N {
    type Slot = <<N::Key as Hashable>::Hash as Hash>::Slot;
    type Into<S: Search, Old: Table, P: Problem> =
        <N::Transitions<P::Grid> as Transitions>::Followed<S, Old, P>;
}

pub type SlotOf<N> = <N as Expand>::Slot;

/// A sequence of [`Transition`]s.
pub trait Transitions {
    /// The search `S`, after it has followed each of these transitions. `Old` holds the states that
    /// earlier batches found.
    type Followed<S: Search, Old: Table, P: Problem>: Search;
}

impl Transitions for Nil {
    type Followed<S: Search, Old: Table, P: Problem> = S;
}

impl<A: Transitions, B: Transitions, C: Transitions, D: Transitions> Transitions
    for Concat4<A, B, C, D>
{
    type Followed<S: Search, Old: Table, P: Problem> =
        D::Followed<C::Followed<B::Followed<A::Followed<S, Old, P>, Old, P>, Old, P>, Old, P>;
}

/// The move `M` leads to the node `To`.
pub struct Transition<M, To>(PhantomData<(M, To)>);

impl<M, To: Node> Transitions for Transition<M, To> {
    type Followed<S: Search, Old: Table, P: Problem> = Follow<M, To, S, Old, P>;
}

pub type Follow<M, To, S, Old, P> =
    <IfArrival<<To as Node>::IsFailure, PassOver, LookUp> as Arrival>::At<To, M, S, Old, P>;

/// What to do when the move `M` leads to the node `N`.
pub trait Arrival {
    type At<N: Node, M, S: Search, Old: Table, P: Problem>: Search;
}

pub struct PassOver;
pub struct LookUp;
pub struct Add;

impl Arrival for PassOver {
    type At<N: Node, M, S: Search, Old: Table, P: Problem> = S;
}

impl Arrival for LookUp {
    type At<N: Node, M, S: Search, Old: Table, P: Problem> = <IfArrival<
        Or<IsIn<N, Old>, IsIn<N, S::Seen>>,
        PassOver,
        Add,
    > as Arrival>::At<N, M, S, Old, P>;
}

impl Arrival for Add {
    type At<N: Node, M, S: Search, Old: Table, P: Problem> = S::Adding<N, M, P>;
}

type IsIn<N, T> = <<SlotOf<N> as Slot>::In<T> as Table>::Contains<KeyOf<N>, False>;
