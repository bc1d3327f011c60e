//! From a false claim to the facts that its error needs.

use core::marker::PhantomData;

use super::words::{self, Facts, Shown, Survey, Trace};
use crate::diagnostics::replay::{LastStep, LastSteps, NumberedStep};
use crate::diagnostics::text::Text;
use crate::diagnostics::verdict::{Explain, Verdict, failure};
use crate::engine::boolean::Bool;
use crate::engine::grid::NoGrid;
use crate::engine::key::{Any, KeyView, Never, Pattern};
use crate::engine::kinds::{IfTable, IfVerdict};
use crate::engine::search::graph::{KeyOf, Node, NodeView};
use crate::engine::search::path::Path;
use crate::engine::search::queue::Queue;
use crate::engine::search::table::{Table, TableView};
use crate::engine::search::{IsExhausted, IsFound, LastOf, PathOf, Search};
use crate::engine::sequence::{Nil, Sequence};
use crate::game::claims::{PlayEnds, Reachable, Unreachable};
use crate::game::declared::{Game, Goal, Start, State};
use crate::game::list::{AllOf, Steps};
use crate::game::names::StateView;
use crate::game::play::{End, IsRunning, Moves, MovesFrom, Playing, Progress};
use crate::game::shortest::SearchFor;

impl<S: State, T: Moves, P: Pattern> Explain for PlayEnds<S, T, P> {
    type Failure = BadPlay<
        P,
        End<S, T>,
        LastStep<MovesFrom<T, Playing<S>>, NoGrid>,
        LastSteps<MovesFrom<T, Playing<S>>, NoGrid, Shown>,
    >;
}

/// A play ended as `E`, which is a refusal or does not match `P`. `Last` is the last step that was
/// tried, and `Tried` those that the table shows.
pub struct BadPlay<P, E, Last, Tried>(PhantomData<(P, E, Last, Tried)>);

impl<P: Pattern, E: Progress, Last: NumberedStep, Tried> Verdict for BadPlay<P, E, Last, Tried>
where
    Tried: Sequence<&'static KeyView>,
{
    const FAILURE: Option<Text> = Some(words::bad_play(&Facts {
        trace: Trace {
            steps: Tried::ITEMS,
            count: Last::NUMBER,
            end: StateView::of::<E::State>(),
            is_refused: !<IsRunning<E>>::VALUE,
        },
        result: <<E::Result as State>::Key as Pattern>::VIEW,
        expected: P::VIEW,
        edges: NodeView::of::<E::State>().edges,
    }));
}

impl<S: State, P: Pattern> Explain for Reachable<S, P> {
    type Failure = NoWay<S, P, SearchFor<S, P>>;
}

impl<S: State, P: Pattern> Explain for Unreachable<S, P> {
    type Failure = IfVerdict<
        IsFound<SearchFor<S, P>>,
        Counterexample<S, P, LastOf<SearchFor<S, P>>, PathOf<SearchFor<S, P>>>,
        NoWay<S, P, SearchFor<S, P>>,
    >;
}

/// The search `F` from the state `S` has finished, and came to nothing that matches `P`.
pub struct NoWay<S, P, F>(PhantomData<(S, P, F)>);

impl<S: State, P: Pattern, F: Search> Verdict for NoWay<S, P, F> {
    const FAILURE: Option<Text> = Some(words::no_way(&survey::<S, P, F>()));
}

const fn survey<S: State, P: Pattern, F: Search>() -> Survey {
    Survey {
        start: StateView::of::<S>(),
        goal: P::VIEW,
        count: F::Queue::LEN,
        is_complete: <IsExhausted<F>>::VALUE,
        last: <KeyOf<LastOf<F>>>::VIEW,
        is_last_too_large: <LastOf<F> as Node>::IsTooLarge::VALUE,
    }
}

/// The path `Way` leads from `S` to `Last`, which matches `P`.
pub struct Counterexample<S, P, Last, Way>(PhantomData<(S, P, Last, Way)>);

impl<S: State, P: Pattern, Last: Node, Way: Path> Verdict for Counterexample<S, P, Last, Way> {
    const FAILURE: Option<Text> = Some(words::counterexample(
        StateView::of::<S>(),
        P::VIEW,
        &Trace {
            steps: Way::ITEMS,
            count: Way::ITEM_COUNT as i64,
            end: StateView {
                names: S::Game::NAMES,
                key: <Last::Key as Pattern>::VIEW,
            },
            is_refused: false,
        },
    ));
}

/// A state, with the search for all that can be reached from it under one name.
#[diagnostic::on_unimplemented(
    message = "expected a state that `game!` declares",
    label = "not a state"
)]
pub trait Explore: Start {
    type Explored: Explored;
}

impl<S: Start> Explore for S {
    type Explored = Exploration<S, SearchFor<S, Never>>;
}

/// What a `Machine` is made of.
pub trait Explored {
    /// Why there is no table, if the search gave up; and the table.
    const VALUE: (Option<Text>, &'static TableView);
}

/// The finished search `F` from the state `S`.
pub struct Exploration<S, F>(PhantomData<(S, F)>);

impl<S: State, F: Search> Explored for Exploration<S, F> {
    const VALUE: (Option<Text>, &'static TableView) = if <IsExhausted<F>>::VALUE {
        (None, <IfTable<IsExhausted<F>, F::Seen, Nil>>::VIEW)
    } else {
        (Some(words::no_machine(&survey::<S, Never, F>())), Nil::VIEW)
    };
}

/// The failure of `assert_plays!`, if any.
pub const fn check_play<S: Start, T: Steps + AllOf<S::Game>>() -> Option<Text> {
    failure::<PlayEnds<S, T, Any>>()
}

/// The failure of `assert_plays!` with an end, if any.
pub const fn check_play_to<S: Start, T: Steps + AllOf<S::Game>, G: Goal<S::Game>>() -> Option<Text>
{
    failure::<PlayEnds<S, T, G::Pattern>>()
}

/// The failure of `assert_reachable!`, if any.
pub const fn check_reachable<S: Start, G: Goal<S::Game>>() -> Option<Text> {
    failure::<Reachable<S, G::Pattern>>()
}

/// The failure of `assert_unreachable!`, if any.
pub const fn check_unreachable<S: Start, G: Goal<S::Game>>() -> Option<Text> {
    failure::<Unreachable<S, G::Pattern>>()
}
