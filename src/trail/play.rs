//! A whole game: one day for each roll.

use super::day::Start;
use super::proof::Pages;
use super::{Outcome, Roll};
use crate::engine::marker::{Sealed, markers};
use crate::engine::sequence::{Legs, Nil, Sequence, Single, len};
use crate::values;

/// The [`Outcome`] of a game with the rolls `R`. Rolls after the end change nothing.
///
/// ```
/// use typewalk::prelude::*;
/// use typewalk::trail::{Play, Won};
/// use typewalk::typenum::{U1, U2};
///
/// assert_same!(Play<rolls![1, 3, 5, 2, 4, 6, 1]>, Won<U1, U2>);
/// ```
pub type Play<R> = <R as Rolls>::Outcome;

/// A list of rolls, from [`rolls!`](crate::rolls).
///
/// ```
/// use typewalk::prelude::*;
///
/// assert!(<rolls![1, 3, 5]>::rolls().map(u8::from).eq([1, 3, 5]));
/// ```
#[diagnostic::on_unimplemented(
    message = "expected rolls for the trail, such as `rolls![1, 3, 5]`",
    label = "not a list of rolls"
)]
pub trait Rolls: Sealed {
    /// The number of rolls.
    const LEN: usize = len::<Self::Days>();

    /// The rolls as values. This needs no allocator.
    fn rolls() -> impl ExactSizeIterator<Item = values::Roll> + DoubleEndedIterator + Clone {
        <Self::Days>::SPELLING
            .letters()
            .map(values::Roll::from_letter)
    }

    #[doc(hidden)]
    type Days: Days;
    #[doc(hidden)]
    type Outcome: Outcome;
}

markers! {
    /// The list whose rolls are the sequence `S`.
    pub struct Dice<S>;
}

#[doc(hidden)]
#[diagnostic::do_not_recommend]
impl<S: Days> Rolls for Dice<S> {
    type Days = S;
    type Outcome = S::From<Start>;
}

/// A sequence of rolls.
pub trait Days: Sequence {
    /// The outcome after these days, from `O`.
    type From<O: Outcome>: Outcome;
    /// The diary `P`, with a page for each of them. Only a failed proof asks.
    type Diary<O: Outcome, P: Pages>: Pages;
}

impl Days for Nil {
    type From<O: Outcome> = O;
    type Diary<O: Outcome, P: Pages> = P;
}

impl<R: Roll> Days for Single<R> {
    type From<O: Outcome> = O::After<R>;
    type Diary<O: Outcome, P: Pages> = O::Noting<R, P>;
}

impl<A: Days, B: Days> Days for Legs<A, B> {
    type From<O: Outcome> = B::From<A::From<O>>;
    type Diary<O: Outcome, P: Pages> = B::Diary<A::From<O>, A::Diary<O, P>>;
}
