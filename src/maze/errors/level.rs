//! The route of a level, or the error that names its file.

use core::marker::PhantomData;

use crate::diagnostics::text::{Text, say};
use crate::diagnostics::verdict::{Prove, Verdict, raise};
use crate::engine::sequence_view::SequenceView;
use crate::maze::board::Board;
use crate::maze::claims::Solvable;
use crate::maze::route::Moves;
use crate::maze::solve::WayOut;
use crate::values::Direction;

type RouteView = &'static SequenceView<Direction>;

/// Puts the verdict and the route in one associated type, so that the maze is searched once for
/// both.
pub trait Solved {
    type Both: Finding;
}

impl<M: Board> Solved for M {
    type Both = Both<<Solvable<M> as Prove>::Verdict, WayOut<M>>;
}

pub struct Both<V, R>(PhantomData<(V, R)>);

pub trait Finding {
    const VALUE: (Option<Text>, RouteView);
}

impl<V: Verdict, R: Moves> Finding for Both<V, R> {
    const VALUE: (Option<Text>, RouteView) = (V::FAILURE, R::ITEMS);
}

/// A shortest route out of the maze `M`, which is in the file `label`.
#[track_caller]
pub const fn solve_level<M: Solved>(label: &str) -> RouteView {
    let (failure, route) = M::Both::VALUE;
    if let Some(words) = &failure {
        let mut text = Text::new();
        say!(text, "{}: {}", label, words.as_str());
        raise(&Some(text));
    }
    route
}
