//! The proof as a bound, for generic code.

use super::{Play, Rolls};
use crate::diagnostics::sentence::{Allowed, Worded};

/// Rolls that win the trail.
///
/// This is [`assert_survives!`](crate::assert_survives) as a bound. If the bound fails, its error
/// is one sentence. The assertion's error also shows each day.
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
