//! Proofs as bounds, for generic code and for methods, and the sentences that they fail with.

use super::branch::IfMaze;
use super::proof::{Failed, GetsOut, LastStand, Proof, Unblocked};
use super::status::{HitEdge, HitTree, HitWall, IsRunning, LeftOver, Walking};
use super::walk::State;
use super::{Down, Left, Maze, Move, Right, Route, Up};
use crate::engine::answer::Either;
use crate::engine::decimal::Untold;
use crate::engine::retrace::Log;
use crate::engine::sentence::{
    Allowed, ComplaintAt, InDecimal, NamedPlace, Passed, Worded, sentences,
};
use crate::engine::verdict::{Prove, Proved};

/// A route that gets Santa out of the maze `M`, with no move blocked and none left over.
///
/// This is [`assert_escapes!`](crate::assert_escapes) as a bound. It fails with one sentence, where
/// the assertion draws the map. Generic code that passes the route on as a [`Walks`] names both bounds.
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
impl<M: Maze, R: Route> Escapes<M> for R where
    Proof<GetsOut, M, R>: Prove<Verdict: Worded<Sentence: Allowed>>
{
}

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
impl<M: Maze, R: Route> Walks<M> for R where
    Proof<Unblocked, M, R>: Prove<Verdict: Worded<Sentence: Allowed>>
{
}

/// What a method gives: the maze after the move, or a type that does not resolve.
pub type Moved<M, D> = IfMaze<Passed<<M as Maze>::Verdict<D>>, Move<M, D>, M>;

/// A method does not know how many came before it, so its complaint has no number.
pub type MoveVerdict<M, D> =
    Either<IsRunning<Tried<M, D>>, Proved, ComplaintAbout<M, Tried<M, D>, D, Untold, Standing<M>>>;

type Tried<M, D> = <<M as Maze>::Start as State>::After<D, <M as Maze>::Grid>;
type Standing<M> = <<M as Maze>::Start as State>::Position;

/// Move `N`, in direction `D`, led to the state `End` and left Santa at `Santa`.
type ComplaintAbout<M, End, D, N, Santa> = ComplaintAt<
    <End as State>::Status,
    D,
    N,
    NamedPlace<<M as Maze>::Grid, <End as State>::Position, Santa>,
>;

type ComplaintOf<M, End, L> =
    ComplaintAbout<M, End, <L as Log>::Last, InDecimal<<L as Log>::Count>, LastStand<End, L>>;

impl<C, M: Maze, End: State, L: Log, Path, Len> Worded for Failed<C, M, End, L, Path, Len>
where
    ComplaintOf<M, End, L>: Worded,
{
    type Sentence = <ComplaintOf<M, End, L> as Worded>::Sentence;
}

sentences! {
    HitTree for tree_up: Up, tree_down: Down, tree_left: Left, tree_right: Right => {
        numbered: "move {N} ({Action}) is blocked by a tree at row {A}, column {B}",
        counted: "move {N} ({Action}) is blocked by a tree",
        placed: "the move {Action} is blocked by a tree at row {A}, column {B}",
        bare: "the move {Action} is blocked by a tree",
        note: "`assert_walks!` with the same maze and moves draws the map",
    }
    HitWall for wall_up: Up, wall_down: Down, wall_left: Left, wall_right: Right => {
        numbered: "move {N} ({Action}) is blocked by a wall next to row {A}, column {B}",
        counted: "move {N} ({Action}) is blocked by a wall",
        placed: "the move {Action} is blocked by a wall next to row {A}, column {B}",
        bare: "the move {Action} is blocked by a wall",
        note: "`assert_walks!` with the same maze and moves draws the map",
    }
    HitEdge for edge_up: Up, edge_down: Down, edge_left: Left, edge_right: Right => {
        numbered: "move {N} ({Action}) is blocked by the edge next to row {A}, column {B}",
        counted: "move {N} ({Action}) is blocked by the edge",
        placed: "the move {Action} is blocked by the edge next to row {A}, column {B}",
        bare: "the move {Action} is blocked by the edge",
        note: "a maze with goals is only left by a goal; `assert_walks!` draws the map",
    }
    LeftOver for late_up: Up, late_down: Down, late_left: Left, late_right: Right => {
        numbered: "move {N} ({Action}) comes after Santa has escaped",
        counted: "move {N} ({Action}) comes after Santa has escaped",
        placed: "the move {Action} comes after Santa has escaped",
        bare: "the move {Action} comes after Santa has escaped",
        note: "`assert_walks!` with the same maze and moves counts those that are left over",
    }
    Walking for short: _ => {
        numbered: "the route ends at row {A}, column {B}, with Santa still in the maze",
        counted: "the route ends with Santa still in the maze",
        placed: "the route ends at row {A}, column {B}, with Santa still in the maze",
        bare: "the route ends with Santa still in the maze",
        note: "`assert_escapes!` with the same maze and moves draws the map",
    }
}
