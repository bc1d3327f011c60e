//! Collects the facts that the error for a false claim needs.

use core::marker::PhantomData;

use super::words::{self, Expected, Facts};
use crate::diagnostics::replay::{Drawn, LastStep, LastSteps, NumberedStep};
use crate::diagnostics::text::{Text, signed};
use crate::diagnostics::verdict::{Explain, Verdict, failure};
use crate::engine::boolean::{Bool, Or};
use crate::engine::key::{KeyView, PlaceIn};
use crate::engine::kinds::IfVerdict;
use crate::engine::number::Number;
use crate::engine::position::{IfPosition, Position};
use crate::engine::quadtree::Quadtree;
use crate::engine::run::Run;
use crate::engine::sequence::Sequence;
use crate::maze::board::{Board, End, GridOf, StandingAt, Start};
use crate::maze::claims::{
    Ending, EndsAt, GetsOut, HasPar, RouteEnds, Solvable, Unblocked, Unsolvable,
};
use crate::maze::route::{Moves, MovesFrom};
use crate::maze::solve::{IsSealed, IsSolved, Reach, WayOut};
use crate::maze::status::Status;
use crate::maze::view::MazeView;
use crate::maze::walk::{After, IsOut, IsRunning, PlaceOf, WalkState};
use crate::maze::{Down, Left, Maze, Right, Route, Up};

/// An ending as a value.
pub trait Expectation {
    const EXPECTED: Expected;
}

impl Expectation for Unblocked {
    const EXPECTED: Expected = Expected::NothingMore;
}

impl<P: Position> Expectation for EndsAt<P> {
    const EXPECTED: Expected = Expected::At(P::POINT);
}

impl Expectation for GetsOut {
    const EXPECTED: Expected = Expected::NothingMore;
}

impl<M> Expectation for Unsolvable<M> {
    const EXPECTED: Expected = Expected::NoWayOut;
}

impl<M, N: Number> Expectation for HasPar<M, N> {
    const EXPECTED: Expected = Expected::Par(N::VALUE);
}

impl<E: Ending + Expectation, M: Board, R: Moves> Explain for RouteEnds<E, M, R> {
    type Failure = Replayed<E, M, R>;
}

type Replayed<E, M, R> = BadRoute<
    E,
    M,
    End<M, R>,
    MovesFrom<R, Start<M>>,
    LastStep<MovesFrom<R, Start<M>>, GridOf<M>>,
    LastSteps<MovesFrom<R, Start<M>>, GridOf<M>, Drawn>,
>;

/// The run `Whole` through `M` ended in the state `S`, which is not what `E` expects.
/// `Last` is the last move that was tried, and `Path` the moves that the picture shows.
pub struct BadRoute<E, M, S, Whole, Last, Path>(PhantomData<(E, M, S, Whole, Last, Path)>);

/// Where Santa is left. A move that fails leaves him where it started.
pub type LeftAt<S, Last> =
    IfPosition<IsRunning<S>, PlaceOf<S>, PlaceIn<<<Last as NumberedStep>::Run as Run>::Key>>;

const fn open_directions<M: Board, S: WalkState>() -> [bool; 4] {
    [
        <IsRunning<After<S, Up, M::Grid>>>::VALUE,
        <IsRunning<After<S, Down, M::Grid>>>::VALUE,
        <IsRunning<After<S, Left, M::Grid>>>::VALUE,
        <IsRunning<After<S, Right, M::Grid>>>::VALUE,
    ]
}

impl<E: Expectation, M: Board, S: WalkState, Whole: Run, Last: NumberedStep, Path> Verdict
    for BadRoute<E, M, S, Whole, Last, Path>
where
    Path: Sequence<&'static KeyView>,
{
    const FAILURE: Option<Text> = Some(words::bad_route(&Facts {
        maze: MazeView::of::<M>(),
        expected: E::EXPECTED,
        moves: signed(Whole::LEN),
        tried: Last::NUMBER,
        last: words::direction(Last::Run::CODE),
        is_running: <IsRunning<S>>::VALUE,
        is_out: <IsOut<S>>::VALUE,
        barrier: S::Status::BARRIER,
        santa: <LeftAt<S, Last>>::POINT,
        place: S::Position::POINT,
        path: Path::ITEMS,
        open: open_directions::<M, StandingAt<M, LeftAt<S, Last>>>(),
    }));
}

impl<M: Board> Explain for Solvable<M> {
    type Failure = IfSearched<M, NoWayOut<M, Reach<M>>>;
}

impl<M: Board> Explain for Unsolvable<M> {
    type Failure = IfSearched<M, Replayed<Self, M, WayOut<M>>>;
}

impl<M: Board, N: Number> Explain for HasPar<M, N> {
    type Failure =
        IfVerdict<IsSolved<M>, Replayed<Self, M, WayOut<M>>, <Solvable<M> as Explain>::Failure>;
}

/// Santa can only reach the cells in `Cells`.
pub struct NoWayOut<M, Cells>(PhantomData<(M, Cells)>);

impl<M: Board, Cells: Quadtree> Verdict for NoWayOut<M, Cells> {
    const FAILURE: Option<Text> = Some(words::no_way_out(&MazeView::of::<M>(), Cells::VIEW));
}

type IfSearched<M, Then> = IfVerdict<Or<IsSolved<M>, IsSealed<M>>, Then, Unsearched<M>>;

/// The maze `M` is past the limit of the search.
pub struct Unsearched<M>(PhantomData<M>);

impl<M: Board> Verdict for Unsearched<M> {
    const FAILURE: Option<Text> = Some(words::too_large(M::RowCount::VALUE, M::ColumnCount::VALUE));
}

// The assertions call these. Because the bounds are on a function, the compiler reports a wrong
// argument on its own, and not as one part of a long type.

/// The error message of `assert_walks!` or `assert_escapes!`, if any.
pub const fn check_route<M: Maze, R: Route, E: Ending + Expectation>() -> Option<Text> {
    failure::<RouteEnds<E, M, R>>()
}

/// The error message of `assert_solvable!`, if any.
pub const fn check_solvable<M: Maze>() -> Option<Text> {
    failure::<Solvable<M>>()
}

/// The error message of `assert_unsolvable!`, if any.
pub const fn check_unsolvable<M: Maze>() -> Option<Text> {
    failure::<Unsolvable<M>>()
}

/// The error message of `assert_par!`, if any.
pub const fn check_par<M: Maze, N: Number>() -> Option<Text> {
    failure::<HasPar<M, N>>()
}
