//! The proof as a bound, for generic code, and the sentences that it fails with.

use super::{Lost, Play, Rolls, Underway, Won};
use crate::engine::sentence::{InDecimal, Known, ThisProof};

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
impl<R: Rolls> Survives for R where Play<R>: IsAWin {}

/// Only [`Won`] really implements this. The other impls lead to a sentence.
pub trait IsAWin {}

impl<F, W> IsAWin for Won<F, W> {}

impl<D: InDecimal<Decimal = Known<N>>, const N: usize> IsAWin for Lost<D> where
    ThisProof: PassesDay<N>
{
}

impl<D: InDecimal<Decimal = Known<N>>, F, W, A, const N: usize> IsAWin for Underway<D, F, W, A> where
    ThisProof: GoesOnAfter<N>
{
}

#[diagnostic::on_unimplemented(
    message = "the trail is lost on day {N}, when the food or the water runs out",
    label = "not proved",
    note = "`assert_survives!` with the same rolls shows each day"
)]
pub trait PassesDay<const N: usize> {}

#[diagnostic::on_unimplemented(
    message = "the rolls end after day {N} of 7, with the trail still under way",
    label = "not proved",
    note = "`assert_survives!` with the same rolls shows each day"
)]
pub trait GoesOnAfter<const N: usize> {}
