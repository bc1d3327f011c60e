//! What the maze's assertions claim, and the verdicts on them.

use core::marker::PhantomData;

use super::finding::Finding;
use super::report::{self, Expected, Failure};
use super::route::{Steps, Stretch};
use super::status::{IsOut, IsRunning, IsWalking, Status};
use super::walk::State;
use super::{Down, Left, Maze, Right, Route, Up};
use crate::engine::answer::{And, Answer, No};
use crate::engine::number::Number;
use crate::engine::position::{IfPosition, Position, SamePlace};
use crate::engine::retrace::{Footprints, Log, LogOf, PathOf};
use crate::engine::sequence::{Letter, Sequence};
use crate::engine::trie::Trie;
use crate::engine::verdict::{Explain, Judge, Prove, Verdict, failure};
use crate::report::Text;
use crate::values::Direction;

/// Something that may be true of the state at the end of a route.
pub trait Claim {
    const EXPECTED: Expected;
    type HoldsFor<End: State>: Answer;
}

/// No move fails.
pub struct Unblocked;
/// No move fails, and Santa ends at `P`.
pub struct EndsAt<P>(PhantomData<P>);
/// No move fails, and the last one gets Santa out.
pub struct GetsOut;
/// The maze has no way out. It is only ever put to a route that shows otherwise.
pub struct NeverHolds;

impl Claim for Unblocked {
    const EXPECTED: Expected = Expected::Anywhere;
    type HoldsFor<End: State> = IsRunning<End>;
}

impl<P: Position> Claim for EndsAt<P> {
    const EXPECTED: Expected = Expected::At(P::POINT);
    type HoldsFor<End: State> = And<IsWalking<End>, SamePlace<End::Position, P>>;
}

impl Claim for GetsOut {
    const EXPECTED: Expected = Expected::Out;
    type HoldsFor<End: State> = And<IsRunning<End>, IsOut<End>>;
}

impl Claim for NeverHolds {
    const EXPECTED: Expected = Expected::Sealed;
    type HoldsFor<End: State> = No;
}

/// The claim `C`, about the route `R` through the maze `M`.
pub struct Proof<C, M, R>(PhantomData<(C, M, R)>);

type StepsOf<R> = <R as Route>::Steps;
type End<M, R> = <StepsOf<R> as Steps>::From<<M as Maze>::Start, <M as Maze>::Grid>;

impl<C: Claim, M: Maze, R: Route> Prove for Proof<C, M, R> {
    type Verdict = Judge<C::HoldsFor<End<M, R>>, Self>;
}

impl<C: Claim, M: Maze, R: Route> Explain for Proof<C, M, R> {
    type Failure = Failed<
        C,
        M,
        End<M, R>,
        LogOf<Stretch<R::Steps, M::Start>, M::Grid>,
        PathOf<Stretch<R::Steps, M::Start>, M::Grid>,
        <R::Steps as Sequence>::Len,
    >;
}

/// A route of `Len` moves through `M` ended in the state `End`, which is not what `C` claims.
pub struct Failed<C, M, End, L, Path, Len>(PhantomData<(C, M, End, L, Path, Len)>);

/// Where Santa is left. A move that fails leaves him where it started.
pub type LastStand<End, L> = IfPosition<IsRunning<End>, <End as State>::Position, <L as Log>::From>;

type IsOpen<M, S, D> = IsRunning<<S as State>::After<D, <M as Maze>::Grid>>;

const fn open_directions<M: Maze, S: State>() -> [bool; 4] {
    [
        <IsOpen<M, S, Up>>::YES,
        <IsOpen<M, S, Down>>::YES,
        <IsOpen<M, S, Left>>::YES,
        <IsOpen<M, S, Right>>::YES,
    ]
}

impl<C: Claim, M: Maze, End: State, L: Log, Path: Footprints, Len: Number> Verdict
    for Failed<C, M, End, L, Path, Len>
{
    const FAILURE: Option<Text> = Some(report::failure(&Failure {
        maze: M::VIEW,
        expected: C::EXPECTED,
        moves: Len::VALUE as i64,
        tried: <L::Count>::VALUE as i64,
        last: Direction::from_letter(<L::Last>::LETTER),
        is_running: <IsRunning<End>>::YES,
        is_out: <IsOut<End>>::YES,
        barrier: <End::Status>::BARRIER,
        santa: <LastStand<End, L>>::POINT,
        place: <End::Position>::POINT,
        path: Path::VIEW,
        open: open_directions::<M, M::StandingAt<LastStand<End, L>>>(),
    }));
}

/// The maze `M` was claimed to have a way out, but Santa can only reach the cells in `Seen`.
pub struct SealedIn<M, Seen>(PhantomData<(M, Seen)>);

impl<M: Maze, Seen: Trie> Verdict for SealedIn<M, Seen> {
    const FAILURE: Option<Text> = Some(report::sealed(&M::VIEW, Seen::VIEW));
}

/// The maze `M` is past the limit of the search.
pub struct Unsearched<M>(PhantomData<M>);

impl<M: Maze> Verdict for Unsearched<M> {
    const FAILURE: Option<Text> = Some(report::too_large(M::ROWS, M::COLUMNS));
}

struct Solvable<M>(PhantomData<M>);
struct Unsolvable<M>(PhantomData<M>);

impl<M: Maze> Prove for Solvable<M> {
    type Verdict = <M::Search as Finding>::Solvable<M>;
}

impl<M: Maze> Prove for Unsolvable<M> {
    type Verdict = <M::Search as Finding>::Unsolvable<M>;
}

// The assertions call these. With the bounds on a function, an argument of the wrong kind is
// reported by its name, and not as one part of a long type.

/// The failure of `assert_walks!` or `assert_escapes!`, if any.
pub const fn check_route<M: Maze, R: Route, C: Claim>() -> Option<Text> {
    failure::<Proof<C, M, R>>()
}

/// The failure of `assert_solvable!`, if any.
pub const fn check_solvable<M: Maze>() -> Option<Text> {
    failure::<Solvable<M>>()
}

/// The failure of `assert_unsolvable!`, if any.
pub const fn check_unsolvable<M: Maze>() -> Option<Text> {
    failure::<Unsolvable<M>>()
}
