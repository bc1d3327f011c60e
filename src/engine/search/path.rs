//! Records how the search reached each state, and follows those records back from the goal to build
//! the path.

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

/// A record of how the search first reached a state.
pub trait Visit {
    type Node: Node;
    /// Whether a move led here.
    type HasMove: Bool;
    /// The visit that the move started from, which is in the queue `Q`.
    type Previous<Q: Table>: Visit;
    /// The move that led here, or `Nil` if there was none.
    type LastMove;
}

/// The search reached the node `N` by the move `M`. The previous visit is in the slot `From` of the
/// queue.
pub struct Came<N, M, From>(PhantomData<(N, M, From)>);

impl<N: Node, M, From: Slot> Visit for Came<N, M, From> {
    type Node = N;
    type HasMove = True;
    type Previous<Q: Table> = <From::In<Q> as Table>::First;
    type LastMove = M;
}

/// A node on its own is a visit with no move. The start is such a visit. So are the entries in the
/// table of seen states, which does not need the moves.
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

/// Goes back by this number of moves from the visit `V`, looking up each earlier visit in the queue
/// `T`.
pub trait Backtrack {
    /// The visit that is this many moves before `V`.
    type Before<V: Visit, T: Table>: Visit;
    /// The moves from that earlier visit to `V`.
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
