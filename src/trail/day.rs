//! How a game stands, and the rules of one day.

use typenum::{U0, U1, U5, U7};

use super::proof::{Page, Pages};
use super::{Available, Five, Four, Nothing, One, Roll, Six, Three, Two};
use crate::engine::answer::{Answer, No, Or, Yes};
use crate::engine::marker::{Sealed, markers};
use crate::engine::number::{Equal, Number, Sum};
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
/// assert_eq!(Play::<rolls![3, 4, 4, 1, 2]>::to_runtime().to_string(), "lost on day 5");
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

    /// The outcome after one more roll.
    #[doc(hidden)]
    type After<R: Roll>: Outcome;
    /// The diary `P`, with a page for that roll if it is played.
    #[doc(hidden)]
    type Noting<R: Roll, P: Pages>: Pages;
    #[doc(hidden)]
    type IsWon: Answer;
    /// How many ways there are to win from here.
    #[doc(hidden)]
    type Wins: Number;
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

/// The morning of day 1.
pub type Start = Underway<U0, U5, U5, Nothing>;
type LastDay = U7;

/// What is left of a `Supply` in the evening, after a haul and a day's use.
type Left<Supply, Haul> = <Sum<Supply, Haul> as Number>::Previous;
type FoodLeft<F, A, R> = Left<F, <A as Available>::FoodIn<<R as Roll>::Haul>>;
type WaterLeft<W, A, R> = Left<W, <A as Available>::WaterIn<<R as Roll>::Haul>>;

/// The outcome on the evening of day `D`.
type Evening<D, F, W, A> = IfOutcome<
    Or<<F as Number>::IsZero, <W as Number>::IsZero>,
    Lost<D>,
    IfOutcome<Equal<D, LastDay>, Won<F, W>, Underway<D, F, W, A>>,
>;

impl<D: Number, F: Number, W: Number, A: Available> Outcome for Underway<D, F, W, A> {
    const VALUE: values::Outcome = values::Outcome::Underway {
        day: small::<D>(),
        food: small::<F>(),
        water: small::<W>(),
        available: A::VALUE,
    };

    type After<R: Roll> = Evening<D::Next, FoodLeft<F, A, R>, WaterLeft<W, A, R>, R::Leaves<A>>;
    type Noting<R: Roll, P: Pages> =
        Page<P, R, FoodLeft<F, A, R>, WaterLeft<W, A, R>, R::Leaves<A>>;
    type IsWon = No;
    type Wins = Sum<WinsByAny<Self, One, Two, Three>, WinsByAny<Self, Four, Five, Six>>;
}

impl<F: Number, W: Number> Outcome for Won<F, W> {
    const VALUE: values::Outcome = values::Outcome::Won {
        food: small::<F>(),
        water: small::<W>(),
    };

    type After<R: Roll> = Self;
    type Noting<R: Roll, P: Pages> = P;
    type IsWon = Yes;
    type Wins = U1;
}

impl<D: Number> Outcome for Lost<D> {
    const VALUE: values::Outcome = values::Outcome::Lost { day: small::<D>() };

    type After<R: Roll> = Self;
    type Noting<R: Roll, P: Pages> = P;
    type IsWon = No;
    type Wins = U0;
}

/// A day or a supply as a value. Only an outcome that was written by hand can have one too large.
const fn small<N: Number>() -> u8 {
    assert!(
        N::VALUE <= u8::MAX as u64,
        "no game of the trail has a day or a supply over 255"
    );
    N::VALUE as u8
}

type WinsBy<O, R> = <<O as Outcome>::After<R> as Outcome>::Wins;
type WinsByAny<O, A, B, C> = Sum<WinsBy<O, A>, Sum<WinsBy<O, B>, WinsBy<O, C>>>;

/// How many of the 279,936 sequences of seven rolls win, as a [`typenum`] number.
///
/// The trait solver counts them, and only in a program that names this alias. It visits each state
/// of the game once, and not each sequence.
///
/// ```
/// use typewalk::trail::Wins;
/// use typewalk::typenum::Unsigned;
///
/// const _: () = assert!(<Wins as Unsigned>::U32 == 103_680);
/// ```
pub type Wins = <Start as Outcome>::Wins;

/// `if`, for outcomes.
pub trait Branch {
    type Outcome<A: Outcome, B: Outcome>: Outcome;
}

impl Branch for Yes {
    type Outcome<A: Outcome, B: Outcome> = A;
}

impl Branch for No {
    type Outcome<A: Outcome, B: Outcome> = B;
}

type IfOutcome<Test, A, B> = <Test as Branch>::Outcome<A, B>;
