//! The proof as a bound, for generic code, and the sentences that it fails with.

use super::{Lost, Play, Rolls, Underway, Won};
use crate::engine::decimal::Known;
use crate::engine::number::Number;
use crate::engine::sentence::{Allowed, Worded, says};
use crate::engine::verdict::Proved;

/// Rolls that win the trail.
///
/// This is [`assert_survives!`](crate::assert_survives) as a bound. It fails with one sentence,
/// where the assertion shows each day.
///
/// ```
/// use typewalk::prelude::*;
/// use typewalk::trail::Survives;
///
/// fn set_out<R: Survives>() {}
/// set_out::<rolls![1, 3, 5, 2, 4, 6, 1]>();
/// ```
pub trait Survives: Rolls {}

#[doc(hidden)]
impl<R: Rolls> Survives for R where Play<R>: Worded<Sentence: Allowed> {}

impl<F, W> Worded for Won<F, W> {
    type Sentence = Proved;
}

impl<D: Number<Decimal = Known<N>>, const N: usize> Worded for Lost<D> {
    type Sentence = LostOn<N>;
}

impl<D: Number<Decimal = Known<N>>, F, W, A, const N: usize> Worded for Underway<D, F, W, A> {
    type Sentence = EndsAfter<N>;
}

pub struct LostOn<const N: usize>;
pub struct EndsAfter<const N: usize>;

says!(
    LostOn<N>,
    PassesDay,
    Any,
    "the trail is lost on day {N}, when the food or the water runs out",
    "`assert_survives!` with the same rolls shows each day"
);

says!(
    EndsAfter<N>,
    GoesOnAfter,
    Any,
    "the rolls end after day {N} of 7, with the trail still under way",
    "`assert_survives!` with the same rolls shows each day"
);
