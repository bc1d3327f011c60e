//! How the search came to each state, and the way back from the goal.

use core::marker::PhantomData;

use typenum::U0;

use super::graph::Node;
use super::slot::Slot;
use super::table::Table;
use crate::engine::boolean::{Bool, False, True};
use crate::engine::grid::Grid;
use crate::engine::key::{KeyView, Pattern};
use crate::engine::kinds::IfPath;
use crate::engine::rounds::{Once, Times4};
use crate::engine::sequence::{Concat4, Item, Nil, Sequence};
use crate::engine::sequence_view::SequenceView;

/// The search's first arrival at a state.
pub trait Visit {
    type Node: Node;
    /// Whether a move led here.
    type HasMove: Bool;
    /// The visit that the move started from, which is in the queue `Q`.
    type Previous<Q: Table>: Visit;
    /// That move, or none.
    type LastMove<Q: Table>: Path;
}

/// The search came to the node `N` by the move `M`, from the visit in the slot `From` of its queue.
pub struct Came<N, M, From>(PhantomData<(N, M, From)>);

impl<N: Node, M: Item, From: Slot> Visit for Came<N, M, From> {
    type Node = N;
    type HasMove = True;
    type Previous<Q: Table> = <From::In<Q> as Table>::First;
    type LastMove<Q: Table> = Step<<Self::Previous<Q> as Visit>::Node, M>;
}

/// A bare node is a visit with no move. That is all there is to say of the start, and all that the
/// table of seen states needs.
impl<N: Node> Visit for N {
    type Node = N;
    type HasMove = False;
    type Previous<Q: Table> = Self;
    type LastMove<Q: Table> = Nil;
}

/// What a table gives for an empty slot.
pub struct Nowhere;

impl Node for Nowhere {
    type Key = U0;
    type IsFailure = True;
    type IsTooLarge = False;
    type Transitions<G: Grid> = Nil;
}

/// A sequence of [`Step`]s. Each is read back as the state before the move, and the move's code.
pub trait Path: Sequence<&'static KeyView> {
    /// The moves alone.
    type Moves;
}

impl Path for Nil {
    type Moves = Nil;
}

impl<A: Path, B: Path, C: Path, D: Path> Path for Concat4<A, B, C, D> {
    type Moves = Concat4<A::Moves, B::Moves, C::Moves, D::Moves>;
}

/// The move `M`, from the node `From`.
pub struct Step<From, M>(PhantomData<(From, M)>);

impl<From: Node, M: Item> Path for Step<From, M> {
    type Moves = M;
}

impl<From: Node, M: Item> Sequence<&'static KeyView> for Step<From, M> {
    const ITEM_COUNT: u64 = 1;
    const ITEMS: &'static SequenceView<&'static KeyView> =
        &SequenceView::Item(<From::Key as Pattern>::VIEW, M::CODE);
}

/// A number of moves to go back from the visit `V`, through the queue `T`.
pub trait Backtrack {
    /// The visit that this comes to.
    type Before<V: Visit, T: Table>: Visit;
    /// The path from there to `V`.
    type PathTo<V: Visit, T: Table>: Path;
}

impl Backtrack for Once {
    type Before<V: Visit, T: Table> = V::Previous<T>;
    type PathTo<V: Visit, T: Table> = V::LastMove<T>;
}

impl<N: Backtrack> Backtrack for Times4<N> {
    type Before<V: Visit, T: Table> = N::Before<N::Before<N::Before<N::Before<V, T>, T>, T>, T>;
    type PathTo<V: Visit, T: Table> = IfPath<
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
