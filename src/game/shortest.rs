//! A game's states as a graph, for the engine's search.

use super::declared::{DeclaredState, Goal, Move, StateOrRefusal};
use super::rule::{Listed, MenuOf, Rule};
use crate::engine::boolean::Not;
use crate::engine::grid::{Grid, NoGrid};
use crate::engine::key::Key;
use crate::engine::search::graph::{Follow, Node, Transitions};
use crate::engine::search::table::Table;
use crate::engine::search::{BreadthFirst, Problem, Reaching, Search, Solution};
use crate::limits::LargestField;

/// The fewest [`Steps`](super::Steps) from the state `S` to the state `G`, whose fields may be
/// [`Any`](super::Any). The trait solver does the search.
///
/// Among equally short ways, it prefers the move that a state lists first. It gives [`NoRoute`](super::NoRoute)
/// if there is no way, and [`TooLarge`](super::TooLarge) if it meets a [limit](crate::limits::STATES) first.
/// If you only need the steps as values, [`solution!`](crate::solution) is much faster.
pub type Shortest<S, G> = <S as HasShortest<G>>::Shortest;

/// [`Shortest`] goes through this trait, because the compiler does not check the bounds of a type alias.
pub trait HasShortest<G> {
    type Shortest;
}

impl<S: DeclaredState, G: Goal<S::Game>> HasShortest<G> for S {
    type Shortest = Solution<BreadthFirst<S, Reaching<G::Pattern, NoGrid>>, S::Game>;
}

impl<S: StateOrRefusal> Node for S {
    type Key = S::Key;
    type IsFailure = S::IsRefused;
    type IsTooLarge = Not<<S::Key as Key>::IsWithin<LargestField>>;
    type Transitions<G: Grid> = MenuOf<S>;
}

impl<S: Rule<M>, M: Move> Transitions for Listed<S, M> {
    type Followed<F: Search, Old: Table, P: Problem> = Follow<M, S::Next, F, Old, P>;
}
