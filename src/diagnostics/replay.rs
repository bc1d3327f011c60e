//! How a failed proof learns which step failed, and the steps that led there.
//!
//! A game's state keeps no count and no path. They would make every state unique, and the fold is
//! fast because the compiler remembers what it found for a state that it has met. Instead, a failed
//! proof goes over its sequence again. The compiler still knows the state at the start of each part,
//! so it passes over a whole part at once, and only opens the few that matter.
//!
//! Both functions here recurse in tail position, or inside a struct. Anywhere else a level would
//! cost the next trait solver more of its 128 levels of recursion, and a long route would overflow it.

use core::marker::PhantomData;

use typenum::{U0, U64};

use super::text::{Text, count, say, signed};
use crate::engine::boolean::{And, Bool, Not};
use crate::engine::grid::Grid;
use crate::engine::key::{KeyView, Pattern};
use crate::engine::kinds::{IfDescent, IfNumber, IfTracer};
use crate::engine::number::{IsZero, Minus, Number};
use crate::engine::run::{Back, Front, IsTried, Run, Tally};
use crate::engine::sequence::{Concat, Nil, Sequence};
use crate::engine::sequence_view::SequenceView;

/// The last step that the run `R` tries on the grid `G`. If a step failed, it is that one.
pub type LastStep<R, G> = LastStepAfter<R, G, U0, ()>;

type LastStepAfter<R, G, Before, Passed> = <IfDescent<
    And<IsTried<R>, Not<<R as Run>::IsItem>>,
    IfDescent<IsTried<Back<R, G>>, IntoBack, IntoFront>,
    Finish,
> as Descent>::Last<R, G, Before, Passed>;

/// A step of a sequence.
pub trait NumberedStep {
    /// From 1; or 0, if no step was tried.
    const NUMBER: i64;
    /// The same as a [`Tally`].
    type Number: Number;
    /// The step, and the state before it.
    type Run: Run;
}

/// The step `R`, which comes after the runs `Passed`. They have `Before` steps.
pub struct Numbered<R, Before, Passed>(PhantomData<(R, Before, Passed)>);

impl<R: Run, Before: Number, Passed: Runs> NumberedStep for Numbered<R, Before, Passed> {
    const NUMBER: i64 = signed(Passed::LEN.saturating_add(<IsTried<R>>::VALUE as u64));
    type Number = IfNumber<IsTried<R>, Before::OneMore, Before>;
    type Run = R;
}

/// `()`, or some runs and then one more.
pub trait Runs {
    const LEN: u64;
}

impl Runs for () {
    const LEN: u64 = 0;
}

impl<Earlier: Runs, R: Run> Runs for (Earlier, R) {
    const LEN: u64 = Earlier::LEN.saturating_add(R::LEN);
}

/// The next thing to do in a binary search for the last step.
pub trait Descent {
    /// The last step of the run `R`, which comes after the runs `Passed`.
    type Last<R: Run, G: Grid, Before: Number, Passed: Runs>: NumberedStep;
}

pub struct Finish;
pub struct IntoFront;
pub struct IntoBack;

impl Descent for Finish {
    type Last<R: Run, G: Grid, Before: Number, Passed: Runs> = Numbered<R, Before, Passed>;
}

impl Descent for IntoFront {
    type Last<R: Run, G: Grid, Before: Number, Passed: Runs> =
        LastStepAfter<Front<R>, G, Before, Passed>;
}

impl Descent for IntoBack {
    type Last<R: Run, G: Grid, Before: Number, Passed: Runs> = LastStepAfter<
        Back<R, G>,
        G,
        <Before as Tally>::Plus<<Front<R> as Run>::Len>,
        (Passed, Front<R>),
    >;
}

/// A sequence of steps, each read back as the state before it and the code of its item.
pub type TraceView = SequenceView<&'static KeyView>;

/// How many steps of a path a picture shows. Each costs about as much as thirty of the proof itself.
pub type Drawn = U64;

/// The last `Shown` steps that the run `R` tries.
pub type LastSteps<R, G, Shown> = <IfTracer<
    And<IsTried<R>, Not<IsZero<Shown>>>,
    IfTracer<<R as Run>::IsItem, Record, Split>,
    Pass,
> as Tracer>::Trace<R, G, Shown>;

/// What to do with a run, to trace it.
pub trait Tracer {
    type Trace<R: Run, G: Grid, Shown: Number>: Sequence<&'static KeyView>;
}

pub struct Pass;
pub struct Record;
pub struct Split;

impl Tracer for Pass {
    type Trace<R: Run, G: Grid, Shown: Number> = Nil;
}

impl Tracer for Record {
    type Trace<R: Run, G: Grid, Shown: Number> = Recorded<R>;
}

impl Tracer for Split {
    type Trace<R: Run, G: Grid, Shown: Number> = Concat<
        LastSteps<Front<R>, G, Minus<Shown, <LastStep<Back<R, G>, G> as NumberedStep>::Number>>,
        LastSteps<Back<R, G>, G, Shown>,
    >;
}

/// The one step of the run `R`.
pub struct Recorded<R>(PhantomData<R>);

impl<R: Run> Sequence<&'static KeyView> for Recorded<R> {
    const ITEM_COUNT: u64 = 1;
    const ITEMS: &'static TraceView = &SequenceView::Item(R::Key::VIEW, R::CODE);
}

/// Says under a picture that the start of a long path is left out.
pub const fn note_omitted(text: &mut Text, path: &TraceView, tried: i64, noun: &str) {
    if tried > path.count() as i64 {
        say!(
            text,
            "\n    (the path shows the last {})",
            count(path.count() as i64, noun)
        );
    }
}
