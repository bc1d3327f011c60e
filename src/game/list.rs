//! A list of steps, and how a move is an item of one.

use super::declared::{DeclaredGame, DeclaredState, Move, Unnamed};
use super::graph::row::Read;
use super::names::Names;
use super::play::{End, Moves, Progress};
use super::rule::{NoRule, Refused};
use crate::engine::boolean::False;
use crate::engine::marker::Sealed;
use crate::engine::number::Number;
use crate::engine::search::{NoRoute, TooLarge};
use crate::engine::sequence::{
    Concat, Concat4, Element, Item, ItemValue, List, Nil, NoItems, Repeated, Sequence, len,
};
use crate::engine::sequence_view::SequenceView;

/// A list of moves, from [`steps!`](crate::steps) or [`Shortest`](super::Shortest).
/// [`to_array!`](crate::to_array) gives them as values.
#[diagnostic::on_unimplemented(
    message = "expected a list of steps, such as `steps![PowerOn, Queue]`",
    label = "not a list of steps",
    note = "`Shortest` gives `NoRoute` if there is no way, and `TooLarge` past its limit; `assert_reachable!` shows why"
)]
pub trait Steps: Sealed + Moves + Element<IsOneItem = False> {
    /// The number of steps.
    const LEN: usize = len::<(), Self>();
}

#[doc(hidden)]
#[diagnostic::do_not_recommend]
impl<G: DeclaredGame, S: Moves> Steps for List<G, S> {}

/// The state after the [`Steps`] `T`, from the state `S`; or `Refused<…>`, if a step is refused.
pub type After<S, T> = <S as Begin<T>>::End;

/// A state from which the steps `T` can be tried, as they are of its game.
pub trait Begin<T> {
    type End;
}

impl<S: DeclaredState, T: Steps + AllOf<S::Game>> Begin<T> for S {
    type End = <End<S, T> as Progress>::Result;
}

/// Holds only moves of the game `G`. A move is played by its index, so without this it could pass
/// for another game's. `game!` implements it for each move.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a move of the game `{G}`",
    label = "not one of its moves"
)]
pub trait AllOf<G> {}

// These are no lists, and `Steps` says so.
impl<G> AllOf<G> for NoRoute {}
impl<G> AllOf<G> for TooLarge {}

impl<G> AllOf<G> for Nil {}
impl<G, T, S: AllOf<G>> AllOf<G> for List<T, S> {}
impl<G, S: AllOf<G>, N> AllOf<G> for Repeated<S, N> {}
impl<G, A: AllOf<G>, B: AllOf<G>> AllOf<G> for Concat<A, B> {}
impl<G, A: AllOf<G>, B: AllOf<G>, C: AllOf<G>, D: AllOf<G>> AllOf<G> for Concat4<A, B, C, D> {}

/// The list of the sequence `S`.
pub type StepList<S> = List<<S as InGame>::Game, S>;

/// The contents of a `steps![…]`.
#[diagnostic::on_unimplemented(
    message = "expected a move that `game!` declares, or a list of steps",
    label = "not a move"
)]
pub trait InGame {
    /// The game of its first move.
    type Game: ItemValue;
}

#[diagnostic::do_not_recommend]
impl<E: Element> InGame for E {
    type Game = E::ItemValue;
}

impl<A: InGame, B: InGame> InGame for Concat<A, B> {
    type Game = <A::Game as ItemValue>::Or<B::Game>;
}

/// The game of `steps![]`.
impl DeclaredGame for NoItems {
    type State = Unnamed;
    const NAMES: &'static Names = &Names {
        moves: &[],
        states: &[],
        refusals: &[],
    };
    const MOVES: &'static [Self] = &[];
    type States = Read<Refused<NoRule<Self>>>;

    fn index(self) -> u16 {
        0
    }
}

impl<M: Move> Item for M {
    const CODE: u32 = M::Index::VALUE as u32;
}

#[diagnostic::do_not_recommend]
impl<G: DeclaredGame, M: Move<Game = G>> Sequence<G> for M {
    const ITEM_COUNT: u64 = 1;
    const ITEMS: &'static SequenceView<G> = M::AS_ITEM;
}
