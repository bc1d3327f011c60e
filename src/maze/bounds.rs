//! Proofs as bounds, for generic code and for methods, and the sentences that they fail with.

use super::branch::IfMaze;
use super::proof::{Failed, GetsOut, LastStand, Proof, Unblocked};
use super::status::{HitEdge, HitTree, HitWall, IsRunning, LeftOver, Walking};
use super::walk::State;
use super::{Direction, Maze, Move, Route};
use crate::engine::answer::Either;
use crate::engine::cell::Cell;
use crate::engine::position::{First, IfPosition, Second};
use crate::engine::retrace::Log;
use crate::engine::sentence::{Complaint, Holds, Untold, sentences};
use crate::engine::trie::CellAt;
use crate::engine::verdict::{Prove, Proved};

/// A route that gets Santa out of the maze `M`, with no move blocked and none left over.
///
/// This is [`assert_escapes!`](crate::assert_escapes) as a bound. It fails with one sentence, where
/// the assertion draws the map.
///
/// ```
/// use typewalk::maze::Escapes;
/// use typewalk::prelude::*;
///
/// type Forest = maze!("####\n#S.#\n..##\n####");
///
/// fn deliver<R: Escapes<Forest>>() -> usize {
///     R::LEN
/// }
/// assert_eq!(deliver::<moves!("DLL")>(), 3);
/// ```
pub trait Escapes<M: Maze>: Route {}

#[doc(hidden)]
impl<M: Maze, R: Route> Escapes<M> for R where <Proof<GetsOut, M, R> as Prove>::Verdict: Holds {}

/// A route through the maze `M` with no move blocked and none after the escape.
///
/// This is [`assert_walks!`](crate::assert_walks) as a bound.
///
/// ```
/// use typewalk::maze::Walks;
/// use typewalk::prelude::*;
///
/// fn patrol<M: Maze, R: Walks<M>>() {}
/// patrol::<maze!("#S.#"), moves!("RL")>();
/// ```
pub trait Walks<M: Maze>: Route {}

#[doc(hidden)]
impl<M: Maze, R: Route> Walks<M> for R where <Proof<Unblocked, M, R> as Prove>::Verdict: Holds {}

/// A maze in which Santa can move in direction `D`. It is the bound on [`Maze::up`] and its like.
///
/// ```
/// use typewalk::maze::{CanMove, Right};
/// use typewalk::prelude::*;
///
/// fn sidestep<M: CanMove<Right>>(maze: M) -> M::Next {
///     maze.right()
/// }
/// let _: maze!("#.S#") = sidestep(<maze!("#S.#")>::default());
/// ```
pub trait CanMove<D: Direction>: Maze {
    /// The maze after the move.
    type Next: Maze;
}

#[doc(hidden)]
impl<M: Maze, D: Direction> CanMove<D> for M
where
    MoveVerdict<M, D>: Holds,
{
    type Next = IfMaze<<MoveVerdict<M, D> as Holds>::Passed, Move<M, D>, M>;
}

type Tried<M, D> = <<M as Maze>::Start as State>::After<D, <M as Maze>::Grid>;
type Standing<M> = <<M as Maze>::Start as State>::Position;

/// A method does not know how many came before it, so its complaint has no number.
type MoveVerdict<M, D> =
    Either<IsRunning<Tried<M, D>>, Proved, ComplaintAbout<M, Tried<M, D>, D, Untold, Standing<M>>>;

/// Move `N`, in direction `D`, led to the state `End` and left Santa at `Santa`.
type ComplaintAbout<M, End, D, N, Santa> =
    Complaint<<End as State>::Status, D, N, Named<M, <End as State>::Position, Santa>>;

/// The place that a sentence names: a tree's own cell, and otherwise the one where Santa stands.
type Named<M, P, Santa> = IfPosition<IsTree<<M as Maze>::Grid, P>, P, Santa>;
type IsTree<G, P> = <CellAt<G, First<P>, Second<P>> as Cell>::IsSolid;

type ComplaintOf<M, End, L> =
    ComplaintAbout<M, End, <L as Log>::Last, <L as Log>::Count, LastStand<End, L>>;

impl<C, M: Maze, End: State, L: Log, Len> Holds for Failed<C, M, End, L, Len>
where
    ComplaintOf<M, End, L>: Holds,
{
    type Passed = <ComplaintOf<M, End, L> as Holds>::Passed;
}

sentences! {
    HitTree => tree {
        numbered: "move {N} ({Action}) is blocked by a tree at row {A}, column {B}",
        placed: "a move {Action} is blocked by a tree at row {A}, column {B}",
        bare: "a move {Action} is blocked by a tree",
        note: "`assert_walks!` with the same maze and moves draws the map",
    }
    HitWall => wall {
        numbered: "move {N} ({Action}) is blocked by a wall next to row {A}, column {B}",
        placed: "a move {Action} is blocked by a wall next to row {A}, column {B}",
        bare: "a move {Action} is blocked by a wall",
        note: "`assert_walks!` with the same maze and moves draws the map",
    }
    HitEdge => edge {
        numbered: "move {N} ({Action}) is blocked by the edge next to row {A}, column {B}",
        placed: "a move {Action} is blocked by the edge next to row {A}, column {B}",
        bare: "a move {Action} is blocked by the edge",
        note: "a maze with goals is only left by a goal; `assert_walks!` draws the map",
    }
    LeftOver => left_over {
        numbered: "move {N} ({Action}) comes after Santa has escaped",
        placed: "a move {Action} comes after Santa has escaped",
        bare: "a move {Action} comes after Santa has escaped",
        note: "`assert_walks!` with the same maze and moves counts those that are left over",
    }
    Walking => short {
        numbered: "the route ends at row {A}, column {B}, with Santa still in the maze",
        placed: "the route ends at row {A}, column {B}, with Santa still in the maze",
        bare: "the route ends with Santa still in the maze",
        note: "`assert_escapes!` with the same maze and moves draws the map",
    }
}
