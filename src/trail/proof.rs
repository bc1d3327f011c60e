//! What `assert_survives!` claims, and the verdict on it.

use core::marker::PhantomData;

use super::day::Start;
use super::play::Days;
use super::report::{self, Entry};
use super::{Available, Outcome, Play, Roll, Rolls};
use crate::engine::number::Number;
use crate::engine::sequence::Nil;
use crate::engine::verdict::{Explain, Judge, Prove, Verdict, failure};
use crate::report::Text;

/// A diary of the days played. It is a plain list, as it never has more than seven pages.
pub trait Pages {
    /// The last page as a value. It links to those before it.
    const LAST: Option<&'static Entry>;
}

/// The `Earlier` pages, and one with a roll and that evening's supplies.
pub struct Page<Earlier, R, Food, Water, A>(PhantomData<(Earlier, R, Food, Water, A)>);

impl Pages for Nil {
    const LAST: Option<&'static Entry> = None;
}

impl<Earlier: Pages, R: Roll, F: Number, W: Number, A: Available> Pages
    for Page<Earlier, R, F, W, A>
{
    const LAST: Option<&'static Entry> = Some(&Entry {
        earlier: Earlier::LAST,
        roll: R::VALUE,
        food: F::VALUE as i64,
        water: W::VALUE as i64,
        available: A::VALUE,
    });
}

/// The claim that the rolls `R` win.
struct Proof<R>(PhantomData<R>);

impl<R: Rolls> Prove for Proof<R> {
    type Verdict = Judge<<Play<R> as Outcome>::IsWon, Self>;
}

impl<R: Rolls> Explain for Proof<R> {
    type Failure = Failed<Play<R>, <R::Days as Days>::Diary<Start, Nil>>;
}

/// The game in the diary `P` has the outcome `O`, which is no win.
struct Failed<O, P>(PhantomData<(O, P)>);

impl<O: Outcome, P: Pages> Verdict for Failed<O, P> {
    const FAILURE: Option<Text> = Some(report::failure(O::VALUE, P::LAST));
}

/// The failure of `assert_survives!`, if any.
pub const fn check_trail<R: Rolls>() -> Option<Text> {
    failure::<Proof<R>>()
}
