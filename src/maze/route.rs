//! A route: any number of moves.

use super::Direction;
use super::status::Status;
use super::walk::State;
use crate::engine::marker::{Sealed, markers};
use crate::engine::sequence::len;
use crate::engine::steps::declare_steps;
use crate::values;

/// A list of moves, from [`moves!`](crate::moves) or [`Solve`](super::Solve).
///
/// ```
/// use typewalk::prelude::*;
/// use typewalk::runtime::Direction::{Down, Left};
///
/// type Way = moves!("DLL");
/// const _: () = assert!(Way::LEN == 3);
/// assert!(Way::moves().eq([Down, Left, Left]));
/// ```
#[diagnostic::on_unimplemented(
    message = "expected a route through a maze, such as `moves!(\"DLL\")`",
    label = "not a route",
    note = "`Solve` gives `NoRoute` for a maze with no way out, and `TooLarge` past its limit; `assert_solvable!` shows why"
)]
pub trait Route: Sealed {
    /// The number of moves.
    const LEN: usize = len::<Self::Steps>();

    /// The moves as values. This needs no allocator.
    fn moves() -> impl ExactSizeIterator<Item = values::Direction> + DoubleEndedIterator + Clone {
        <Self::Steps>::SPELLING
            .letters()
            .map(values::Direction::from_letter)
    }

    /// The route as a value.
    #[cfg(feature = "alloc")]
    fn to_runtime() -> crate::runtime::Route {
        Self::moves().collect()
    }

    #[doc(hidden)]
    type Steps: Steps;
}

markers! {
    /// The route whose moves are the sequence `S`.
    pub struct Moves<S>;
}

#[doc(hidden)]
#[diagnostic::do_not_recommend]
impl<S: Steps> Route for Moves<S> {
    type Steps = S;
}

declare_steps!(Direction, State);
