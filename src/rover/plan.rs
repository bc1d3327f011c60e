//! A rover's poses as a graph, for the engine's search.

use core::marker::PhantomData;

use super::drive::{After, DriveState, HasLanded, IsRunning};
use super::plateau::{Obstacles, StrictStart};
use super::script::KeyOf;
use super::{Backward, BadLanding, Forward, Plateau, Rover, TurnLeft, TurnRight};
use crate::engine::boolean::{And, False, Not};
use crate::engine::grid::Grid;
use crate::engine::kinds::{IfNode, IfType};
use crate::engine::search::graph::{Node, Transition};
use crate::engine::search::{BreadthFirst, Reaching, Solution};
use crate::engine::sequence::Concat4;
use crate::values;

/// The shortest [`Script`](super::Script) that takes the rover `From` to the pose `To` on the plateau
/// `P`, with no command blocked. The trait solver does the search.
///
/// Ties break in the order F, B, L, R. It gives [`NoRoute`](super::NoRoute) if there is no way, and
/// [`BadLanding`] if either pose is on an obstacle or off the plateau. The plateau may have any
/// size, but the search gives up with [`TooLarge`](super::TooLarge) if it visits
/// [`STATES`](crate::limits::STATES) poses before it finds `To`. On open ground, that happens for a
/// target about 22 cells away, and the compiler takes a minute to give up. The command
/// `typewalk rover plan` has no such limit.
///
/// ```
/// use typewalk::prelude::*;
/// use typewalk::rover::Plan;
///
/// type Mars = plateau!(corner: (10, 10), obstacles: [(0, 1)]);
/// assert_same!(Plan<Mars, rover!(0, 0, N), rover!(1, 1, N)>, commands!("LBRF"));
/// ```
pub type Plan<P, From, To> = <P as Planned<From, To>>::Plan;

/// Computes [`Plan`], as a single associated type.
pub trait Planned<From, To> {
    type Plan;
}

impl<P: Plateau, From: Rover, To: Rover> Planned<From, To> for P {
    type Plan = Between<StrictStart<P, From>, StrictStart<P, To>, Obstacles<P>>;
}

/// If either pose is a bad landing, the search starts from that pose, so that it ends at once.
type Between<From, To, G> = IfType<
    And<HasLanded<From>, HasLanded<To>>,
    Solution<
        BreadthFirst<IfNode<HasLanded<To>, Planning<From>, Planning<To>>, Reaching<KeyOf<To>, G>>,
        values::Command,
    >,
    BadLanding,
>;

/// The state `S`, as a node of the graph that is searched.
pub struct Planning<S>(PhantomData<S>);

impl<S: DriveState> Node for Planning<S> {
    type Key = KeyOf<S>;
    type IsFailure = Not<IsRunning<S>>;
    type IsTooLarge = False;
    type Transitions<G: Grid> = Concat4<
        Trying<Forward, S, G>,
        Trying<Backward, S, G>,
        Trying<TurnLeft, S, G>,
        Trying<TurnRight, S, G>,
    >;
}

type Trying<C, S, G> = Transition<C, Planning<After<S, C, G>>>;
