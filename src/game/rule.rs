//! What a user writes rules with, and how a state finds the rule for a move.

use core::marker::PhantomData;

use typenum::U0;

use super::declared::{Cause, Game, Move, State};
use crate::engine::boolean::True;
use crate::engine::kinds::{ChooseState, IfState};
use crate::engine::marker::markers;
use crate::engine::number::Equal;
use crate::engine::search::graph::Transitions;
use crate::engine::sequence::{Concat4, Nil};

/// What the move `M` does to this state.
///
/// Write one impl for each move that the state lists in [`game!`](crate::game!), generic over all of
/// the state's fields. An impl may be generic over the move too. It needs no `where` clause, as these
/// functions are defined for every argument:
///
/// | Gives | Functions |
/// | --- | --- |
/// | A state | [`If`] |
/// | A [`Number`](super::Number) | [`Plus`](super::Plus), [`Minus`](super::Minus), [`IfNumber`](super::IfNumber) |
/// | A [`Bool`](super::Bool) | [`Equal`], [`Less`](super::Less), [`And`](super::And), [`Or`](super::Or), [`Not`](super::Not), [`Xor`](super::Xor), [`IsOpen`](crate::maze::IsOpen) |
#[diagnostic::on_unimplemented(
    message = "`{Self}` lists the move `{M}`, but has no rule for it",
    label = "needs `impl Rule<{M}>`",
    note = "one impl has to cover every value of the state's fields; tell them apart with `If`"
)]
pub trait Rule<M>: State {
    /// A state of the same game, or [`Refused`].
    type Next: State<Game = Self::Game>;
}

/// `if Test { Then } else { Else }`, for two states of one game. Either may be [`Refused`].
pub type If<Test, Then, Else> = <Test as ChooseState>::If<Then, Else>;

markers! {
    /// What a rule gives when its move is not allowed. `Why` is one of the game's `refusals`.
    pub struct Refused<Why>;
}

impl<Why: Cause> State for Refused<Why> {
    type Game = Why::Game;
    type Key = Why::Index;
    type IsRefused = True;
    type Menu = Nil;
}

/// The state does not list the move, in the game `G`.
pub struct NoRule<G>(PhantomData<G>);

impl<G: Game> Cause for NoRule<G> {
    type Game = G;
    type Index = U0;
}

/// A state's moves: a sequence of [`Listed`]s.
pub trait Menu: Transitions {
    /// What the move `M` gives; or `Otherwise`, if it is not here.
    type Target<M: Move, Otherwise: State>: State;
}

impl Menu for Nil {
    type Target<M: Move, Otherwise: State> = Otherwise;
}

impl<A: Menu, B: Menu, C: Menu, D: Menu> Menu for Concat4<A, B, C, D> {
    type Target<M: Move, Otherwise: State> =
        A::Target<M, B::Target<M, C::Target<M, D::Target<M, Otherwise>>>>;
}

/// The state `S` lists the move `M`. `game!` writes this and not the rule's result, so that a
/// mistake in a rule is reported once, at the rule.
pub struct Listed<S, M>(PhantomData<(S, M)>);

impl<S: Rule<Own>, Own: Move> Menu for Listed<S, Own> {
    type Target<M: Move, Otherwise: State> =
        IfState<Equal<Own::Index, M::Index>, S::Next, Otherwise>;
}

/// What the move `M` makes of the state `S`.
pub type Next<S, M> = <<S as State>::Menu as Menu>::Target<M, Refused<NoRule<<S as State>::Game>>>;
