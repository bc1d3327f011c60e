//! How a bound or the method `play` comes to its sentence.
//!
//! The words are the user's, so `game!` declares the sentences. It makes a `Reason` of each refusal,
//! and of each state, for the moves that it has no rule for.

use core::marker::PhantomData;

use typenum::U0;

use super::failure::BadPlay;
use crate::diagnostics::decimal::Unknown;
use crate::diagnostics::replay::NumberedStep;
use crate::diagnostics::sentence::{Fault, Worded};
use crate::diagnostics::verdict::Proved;
use crate::engine::kinds::{IfState, IfType};
use crate::engine::number::IsZero;
use crate::engine::run::Run;
use crate::engine::sequence::NoItems;
use crate::game::declared::{Cause, Move, State};
use crate::game::list::AllOf;
use crate::game::play::{IsRunning, Playing, Progress, StoppedPlay};
use crate::game::rule::Refused;

/// Stands in for a refusal's words in a module that has no prelude, and so no `#[diagnostic]`.
pub struct Unworded;

typewalk_macros::sentences! {
    Unworded: "[step {N} ({Step})|the move {Step}] is refused",
        note: "`assert_plays!` with the same state and steps prints the reason";
}

/// The move `M`, which is step number `N`, led to the play `E`.
pub struct BadStep<E, M, N>(PhantomData<(E, M, N)>);

type FaultOf<S, Why, M, N> = Fault<IfType<IsZero<<Why as Cause>::Index>, S, Why>, M, N, Unknown>;

impl<S, Why: Cause, M, N> Worded for BadStep<StoppedPlay<S, Refused<Why>>, M, N>
where
    FaultOf<S, Why, M, N>: Worded,
{
    type Sentence = <FaultOf<S, Why, M, N> as Worded>::Sentence;
}

type PlayFault<E, Last> =
    BadStep<E, <<Last as NumberedStep>::Run as Run>::Sequence, <Last as NumberedStep>::Number>;

impl<P, E, Last: NumberedStep, Steps> Worded for BadPlay<P, E, Last, Steps>
where
    PlayFault<E, Last>: Worded,
{
    type Sentence = <PlayFault<E, Last> as Worded>::Sentence;
}

/// What a state's method `play` needs to know of the move `M`.
pub trait Attempt<M> {
    /// It does not know how many moves came before it, so its fault has no number.
    type Verdict;
    /// What the method gives.
    type Next: State;
}

impl<S: State, M: Move + AllOf<S::Game>> Attempt<M> for S {
    type Verdict = IfType<IsRunning<AfterOne<S, M>>, Proved, BadStep<AfterOne<S, M>, M, Unknown>>;
    type Next = EndState<AfterOne<S, M>>;
}

type AfterOne<S, M> = <Playing<S> as Progress>::After<M>;

/// The state at the end of the play `E`. After an error it is one where every move works, so that
/// the calls chained after it add no errors of their own.
pub type EndState<E> = IfState<IsRunning<E>, <E as Progress>::State, Refused<AfterAnError>>;

pub struct AfterAnError;

impl Cause for AfterAnError {
    type Game = NoItems;
    type Index = U0;
}

#[doc(hidden)]
impl Refused<AfterAnError> {
    pub fn play<M>(self, _: M) -> Self {
        self
    }
}
