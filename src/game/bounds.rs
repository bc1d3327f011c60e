//! Proofs as bounds, for generic code.

use super::Steps;
use super::claims::PlayEnds;
use super::declared::{DeclaredState, HasGame};
use super::errors::{Attempt, EndState};
use super::list::BelongsToGame;
use super::play::End;
use crate::diagnostics::sentence::{Allowed, Worded};
use crate::diagnostics::verdict::Prove;
use crate::engine::key::Any;

/// Steps that can be played from the state `S`, with none refused.
///
/// This is [`assert_plays!`](crate::assert_plays) as a bound. It fails with one sentence, where the
/// assertion prints every state.
///
/// ```
/// use typewalk::game::*;
///
/// game! { moves Switch { Flip } states { Dark => [Flip], Lit => [] } }
/// impl Rule<Flip> for Dark {
///     type Next = Lit;
/// }
///
/// fn relay<A: Plays<Dark>, B: Plays<A::End, End = Lit>>() -> usize {
///     A::LEN + B::LEN
/// }
/// assert_eq!(relay::<steps![], steps![Flip]>(), 1);
/// ```
pub trait Plays<S>: Steps {
    /// The state after the last step.
    type End: Copy + Default + core::fmt::Debug;
}

#[doc(hidden)]
impl<S: DeclaredState, T: Steps + BelongsToGame<S::Game>> Plays<S> for T
where
    PlayEnds<S, T, Any>: Prove<Verdict: Worded<Sentence: Allowed>>,
{
    type End = EndState<End<S, T>>;
}

/// A state that has a rule for the move `M`, and whose rule does not refuse it.
///
/// This is the bound for the methods of a typestate wrapper. A call that the rules refuse gives one
/// error, in the refusal's words.
///
/// ```
/// use core::marker::PhantomData;
/// use typewalk::game::*;
///
/// game! { moves Switch { Flip } states { Dark => [Flip], Lit => [] } }
/// impl Rule<Flip> for Dark {
///     type Next = Lit;
/// }
///
/// struct Lamp<S>(PhantomData<S>);
///
/// impl<S> Lamp<S> {
///     fn flip(self) -> Lamp<S::Next>
///     where
///         S: Allows<Flip>,
///     {
///         Lamp(PhantomData)
///     }
/// }
///
/// let _: Lamp<Lit> = Lamp::<Dark>(PhantomData).flip();
/// ```
///
/// `S::Next` is the state after the move, and is a [`DeclaredState`] of the same game. Where that path
/// would be ambiguous, give the state a name: `S: Allows<PowerOn, Next = On>, On: Allows<Queue>`.
// `Next` is in a supertrait that holds for a refused move too. The compiler works out a method's return
// type while it looks for the method, and a failure there would be reported without our sentence.
pub trait Allows<M>: DeclaredState + Attempt<M, Next: DeclaredState<Game = GameOf<Self>>> {}

#[doc(hidden)]
impl<S: DeclaredState, M> Allows<M> for S where
    S: Attempt<M, Verdict: Worded<Sentence: Allowed>, Next: DeclaredState<Game = S::Game>>
{
}

type GameOf<S> = <S as HasGame>::Game;
