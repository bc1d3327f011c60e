//! The public types for the result of a game.

use super::Available;
use crate::engine::boolean::{Bool, False, True};
use crate::engine::marker::{Sealed, markers};
use crate::engine::number::Number;
use crate::values;

markers! {
    /// A game that needs more rolls. It holds the number of days played, the food and the water,
    /// each as a [`typenum`] number, and what is [`Available`].
    pub struct Underway<Day, Food, Water, Available>;
    /// A game that was won, with this food and water left.
    pub struct Won<Food, Water>;
    /// A game that was lost on this day.
    pub struct Lost<Day>;
}

/// [`Underway`], [`Won`] or [`Lost`].
///
/// ```
/// use typewalk::prelude::*;
/// use typewalk::trail::Play;
///
/// let outcome = Play::<rolls![3, 4, 4, 1, 2]>::default();
/// assert_eq!(format!("{outcome}"), "lost on day 5");
/// assert_eq!(format!("{outcome:?}"), "Lost<5>");
/// ```
#[diagnostic::on_unimplemented(
    message = "expected an outcome of the trail, such as `Play<rolls![1, 3]>`",
    label = "not an outcome"
)]
pub trait Outcome: Sealed {
    /// The outcome as a value.
    const VALUE: values::Outcome;

    /// The same as [`VALUE`](Self::VALUE).
    fn to_runtime() -> values::Outcome {
        Self::VALUE
    }

    #[doc(hidden)]
    type IsWon: Bool;
}

/// The parts of a game that is [`Underway`].
///
/// ```
/// use typewalk::prelude::*;
/// use typewalk::trail::{InProgress, Play};
/// use typewalk::typenum::Unsigned;
///
/// type Larder = <Play<rolls![1, 6]> as InProgress>::Food;
/// const _: () = assert!(Larder::U8 == 9);
/// ```
#[diagnostic::on_unimplemented(
    message = "expected a game of the trail that is still under way",
    label = "not under way"
)]
pub trait InProgress: Outcome {
    /// The number of days played.
    type Day;
    /// The food left.
    type Food;
    /// The water left.
    type Water;
    /// What the next roll of 3 to 6 would gather.
    type Available: Available;
}

impl<D: Number, F: Number, W: Number, A: Available> InProgress for Underway<D, F, W, A> {
    type Day = D;
    type Food = F;
    type Water = W;
    type Available = A;
}

impl<D: Number, F: Number, W: Number, A: Available> Outcome for Underway<D, F, W, A> {
    const VALUE: values::Outcome = values::Outcome::Underway {
        day: small::<D>(),
        food: small::<F>(),
        water: small::<W>(),
        available: A::VALUE,
    };
    type IsWon = False;
}

impl<F: Number, W: Number> Outcome for Won<F, W> {
    const VALUE: values::Outcome = values::Outcome::Won {
        food: small::<F>(),
        water: small::<W>(),
    };
    type IsWon = True;
}

impl<D: Number> Outcome for Lost<D> {
    const VALUE: values::Outcome = values::Outcome::Lost { day: small::<D>() };
    type IsWon = False;
}

/// A day or a supply as a value. A real game always fits in a `u8`, but an outcome that is written
/// by hand may not.
const fn small<N: Number>() -> u8 {
    assert!(
        N::VALUE <= u8::MAX as i64,
        "no game of the trail has a day or a supply over 255"
    );
    N::VALUE as u8
}
