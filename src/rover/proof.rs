//! What the rover's assertions claim, and the verdicts on them.

use core::marker::PhantomData;

use super::drive::{Land, State};
use super::picture::Map;
use super::pose::SamePose;
use super::report::{self, Expected, Failure, Member};
use super::script::{Steps, Stretch};
use super::status::{HasLanded, IsLost, IsRunning, Status};
use super::{Backward, Forward, Plateau, Rover, Script};
use crate::engine::answer::{Agree, And, Answer};
use crate::engine::number::Number;
use crate::engine::position::Position;
use crate::engine::retrace::{Footprints, Log, LogOf, PathOf};
use crate::engine::sequence::{Letter, Sequence};
use crate::engine::trie::Trie;
use crate::engine::verdict::{Explain, Judge, Prove, Verdict, failure};
use crate::report::Text;

/// Something that may be true of the state at the end of a script.
pub trait Claim {
    const EXPECTED: Expected;
    type HoldsFor<End: State>: Answer;
}

/// No command fails.
pub struct Unhindered;
/// No command fails, and the rover ends as `R`.
pub struct EndsAs<R>(PhantomData<R>);
/// Rover `NUMBER` of a mission, on line `LINE`, ends as `R`; and `Lost` says whether it is lost.
pub struct Reports<R, Lost, const NUMBER: usize, const LINE: usize>(PhantomData<(R, Lost)>);

impl Claim for Unhindered {
    const EXPECTED: Expected = Expected::Anywhere;
    type HoldsFor<End: State> = IsRunning<End>;
}

impl<R: Rover> Claim for EndsAs<R> {
    const EXPECTED: Expected = Expected::Pose(R::POSE);
    type HoldsFor<End: State> = And<IsRunning<End>, SamePose<End::Rover, R>>;
}

impl<R: Rover, Lost: Answer, const NUMBER: usize, const LINE: usize> Claim
    for Reports<R, Lost, NUMBER, LINE>
{
    const EXPECTED: Expected = Expected::Line(Member {
        number: NUMBER,
        line: LINE,
        end: R::POSE,
        is_lost: Lost::YES,
    });
    type HoldsFor<End: State> =
        And<HasLanded<End>, And<SamePose<End::Rover, R>, Agree<IsLost<End>, Lost>>>;
}

/// The claim `C`, about the script `S` from the state `Start`, on the plateau `P` with the terrain `G`.
pub struct Proof<C, P, Start, S, G>(PhantomData<(C, P, Start, S, G)>);

pub type End<Start, S, G> = <<S as Script>::Steps as Steps>::From<Start, G>;
pub type Holds<C, Start, S, G> = <C as Claim>::HoldsFor<End<Start, S, G>>;

impl<C: Claim, P: Plateau, Start: State, S: Script, G: Trie> Explain for Proof<C, P, Start, S, G> {
    type Failure = Failed<
        C,
        P,
        G,
        End<Start, S, G>,
        LogOf<Stretch<S::Steps, Start>, G>,
        PathOf<Stretch<S::Steps, Start>, G>,
        <S::Steps as Sequence>::Len,
    >;
}

/// The claim `C`, about the rover `R` on its own. It is strict, whatever the plateau's rule for
/// blocked commands.
pub struct Alone<C, P, R, S>(PhantomData<(C, P, R, S)>);

/// The state in which the rover `R` starts a strict drive.
pub type Strict<P, R> = Land<R, <P as Plateau>::Rim, <P as Plateau>::Obstacles>;

impl<C: Claim, P: Plateau, R: Rover, S: Script> Prove for Alone<C, P, R, S> {
    type Verdict =
        Judge<Holds<C, Strict<P, R>, S, P::Obstacles>, Proof<C, P, Strict<P, R>, S, P::Obstacles>>;
}

/// A script of `Len` commands ended in the state `End`, which is not what `C` claims.
pub struct Failed<C, P, G, End, L, Path, Len>(PhantomData<(C, P, G, End, L, Path, Len)>);

type IsOpen<P, G, R, C> = IsRunning<<Land<R, <P as Plateau>::Rim, G> as State>::After<C, G>>;

impl<C: Claim, P: Plateau, G: Trie, End: State, L: Log, Path: Footprints, Len: Number> Verdict
    for Failed<C, P, G, End, L, Path, Len>
{
    const FAILURE: Option<Text> = Some(report::failure(&Failure {
        map: Map {
            corner: P::CORNER,
            obstacles: <P::Obstacles>::VIEW,
            terrain: G::VIEW,
        },
        expected: C::EXPECTED,
        commands: Len::VALUE as i64,
        tried: <L::Count>::VALUE as i64,
        last: <L::Last>::LETTER,
        trouble: <End::Status>::TROUBLE,
        rover: <End::Rover>::POSE,
        place: <End::Tried>::POINT,
        path: Path::VIEW,
        open: [
            <IsOpen<P, G, End::Rover, Forward>>::YES,
            <IsOpen<P, G, End::Rover, Backward>>::YES,
        ],
    }));
}

/// The failure of `assert_drives!`, if any.
pub const fn check_drive<P: Plateau, R: Rover, S: Script>() -> Option<Text> {
    failure::<Alone<Unhindered, P, R, S>>()
}

/// The failure of `assert_drives!` with an end, if any.
pub const fn check_drive_to<P: Plateau, R: Rover, S: Script, End: Rover>() -> Option<Text> {
    failure::<Alone<EndsAs<End>, P, R, S>>()
}
