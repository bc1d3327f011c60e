//! How the search came to each state, and the way back from the goal.

use core::marker::PhantomData;

use typenum::U0;

use super::graph::Node;
use super::slot::Slot;
use super::table::Table;
use crate::engine::boolean::{Bool, False, True};
use crate::engine::grid::Grid;
use crate::engine::kinds::IfType;
use crate::engine::rounds::{Once, Times4};
use crate::engine::sequence::{Concat4, Nil};

/// The search's first arrival at a state.
pub trait Visit {
    type Node: Node;
    /// Whether a move led here.
    type HasMove: Bool;
    /// The visit that the move started from, which is in the queue `Q`.
    type Previous<Q: Table>: Visit;
    /// That move, or none.
    type LastMove;
}

/// The search came to the node `N` by the move `M`, from the visit in the slot `From` of its queue.
pub struct Came<N, M, From>(PhantomData<(N, M, From)>);

impl<N: Node, M, From: Slot> Visit for Came<N, M, From> {
    type Node = N;
    type HasMove = True;
    type Previous<Q: Table> = <From::In<Q> as Table>::First;
    type LastMove = M;
}

/// A bare node is a visit with no move. That is all there is to say of the start, and all that the
/// table of seen states needs.
impl<N: Node> Visit for N {
    type Node = N;
    type HasMove = False;
    type Previous<Q: Table> = Self;
    type LastMove = Nil;
}

/// What a table gives for an empty slot.
pub struct Nowhere;

impl Node for Nowhere {
    type Key = U0;
    type IsFailure = True;
    type IsTooLarge = False;
    type Transitions<G: Grid> = Nil;
}

/// A number of moves to go back from the visit `V`, through the queue `T`.
pub trait Backtrack {
    /// The visit that this comes to.
    type Before<V: Visit, T: Table>: Visit;
    /// The moves from there to `V`.
    type PathTo<V: Visit, T: Table>;
}

impl Backtrack for Once {
    type Before<V: Visit, T: Table> = V::Previous<T>;
    type PathTo<V: Visit, T: Table> = V::LastMove;
}

impl<N: Backtrack> Backtrack for Times4<N> {
    type Before<V: Visit, T: Table> = N::Before<N::Before<N::Before<N::Before<V, T>, T>, T>, T>;
    type PathTo<V: Visit, T: Table> = IfType<
        V::HasMove,
        Concat4<
            N::PathTo<N::Before<N::Before<N::Before<V, T>, T>, T>, T>,
            N::PathTo<N::Before<N::Before<V, T>, T>, T>,
            N::PathTo<N::Before<V, T>, T>,
            N::PathTo<V, T>,
        >,
        Nil,
    >;
}
