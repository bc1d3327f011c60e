//! The sentences of the bound `Survives`.

use crate::diagnostics::decimal::Unknown;
use crate::diagnostics::sentence::{Fault, Worded};
use crate::diagnostics::verdict::Proved;
use crate::trail::{Lost, Underway, Won};

pub struct RanOut;
pub struct TooFewRolls;

typewalk_macros::sentences! {
    RanOut: "the trail is lost[ on day {N}], when the food or the water runs out",
        note: "`assert_survives!` with the same rolls shows each day";
    TooFewRolls: "the rolls end[ after day {N} of 7], with the trail still under way",
        note: "`assert_survives!` with the same rolls shows each day";
}

impl<F, W> Worded for Won<F, W> {
    type Sentence = Proved;
}

impl<D> Worded for Lost<D>
where
    OnDay<RanOut, D>: Worded,
{
    type Sentence = <OnDay<RanOut, D> as Worded>::Sentence;
}

impl<D, F, W, A> Worded for Underway<D, F, W, A>
where
    OnDay<TooFewRolls, D>: Worded,
{
    type Sentence = <OnDay<TooFewRolls, D> as Worded>::Sentence;
}

type OnDay<Why, D> = Fault<Why, (), D, Unknown>;
