//! Proofs as bounds, for generic code.

use super::board::{End, EndingIn};
use super::claims::{GetsOut, RouteEnds, Unblocked};
use super::{Maze, Route};
use crate::diagnostics::sentence::{Allowed, Worded};
use crate::diagnostics::verdict::Prove;

/// A route that gets Santa out of the maze `M`, with no move blocked and none left over.
///
/// This is [`assert_escapes!`](crate::assert_escapes) as a bound. If the bound fails, its error is
/// one sentence. The assertion's error also draws the map.
///
/// ```
/// use typewalk::maze::Escapes;
/// use typewalk::prelude::*;
///
/// type Forest = maze!("####\n#S.#\n..##\n####");
///
/// fn deliver<R: Escapes<Forest>>() -> usize {
///     R::LEN
/// }
/// assert_eq!(deliver::<moves!("DLL")>(), 3);
/// ```
pub trait Escapes<M: Maze>: Walks<M> {}

#[doc(hidden)]
impl<M: Maze, R: Walks<M>> Escapes<M> for R where
    RouteEnds<GetsOut, M, R>: Prove<Verdict: Worded<Sentence: Allowed>>
{
}

/// A route through the maze `M` with no move blocked and none after the escape.
///
/// This is [`assert_walks!`](crate::assert_walks) as a bound.
///
/// ```
/// use typewalk::maze::Walks;
/// use typewalk::prelude::*;
///
/// fn patrol<M: Maze, R: Walks<M>>() {}
/// patrol::<maze!("#S.#"), moves!("RL")>();
/// ```
pub trait Walks<M: Maze>: Route {
    /// The maze after the last move, from which a second route can start.
    ///
    /// ```
    /// use typewalk::maze::{Escapes, Walks};
    /// use typewalk::prelude::*;
    ///
    /// fn relay<M: Maze, A: Walks<M>, B: Escapes<A::End>>() {}
    /// relay::<maze!("#S.."), moves!("R"), moves!("RR")>();
    /// ```
    type End: Maze;
}

#[doc(hidden)]
impl<M: Maze, R: Route> Walks<M> for R
where
    RouteEnds<Unblocked, M, R>: Prove<Verdict: Worded<Sentence: Allowed>>,
{
    type End = EndingIn<M, End<M, R>>;
}
