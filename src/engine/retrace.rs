//! How a failed proof learns which step failed, and the path that led there.
//!
//! A walk keeps no count and no path. They would make every state unique, and the walk is fast
//! because the compiler remembers what it found for a state that it has met. Instead, a failed proof
//! goes over its route again. The compiler still knows the state at the start of each leg, so a whole
//! leg is passed over in one step, and only the few that matter are opened.

use core::marker::PhantomData;

use typenum::{U0, U1, U128};

use super::answer::{And, No, Yes};
use super::number::{BeforeZero, Less, Number, Sum};
use super::position::{At, Position};
use super::sequence::{Legs, Letter, Nil, Run, Single};
use super::trie::Trie;
use crate::report::PathView;

/// Part of a route or script, with the state at its start.
pub trait Leg {
    type Len: Number;
    /// No, if the game had stopped before it.
    type IsReached: Branch;
    type Retrace<G: Trie>: Log;
    type Path<G: Trie, Before: Number, Tried: Number>: Footprints;
}

/// What is known so far, on the way back from the end.
pub trait Log {
    /// The steps that were tried. In the end, this is the number of the last one.
    type Count: Number;
    /// The last step that was tried.
    type Last: Letter;
    /// Where it was tried from.
    type From: Position;

    /// This log with the leg `T`, which was reached, before it.
    type Visit<T: Leg, G: Trie>: Log;
}

/// The last step is still to be found.
pub struct Blank;
/// It has been found.
pub struct Noted<Count, Last, From>(PhantomData<(Count, Last, From)>);

/// The log of the one step `A`, from `P`.
pub type OneStep<A, P> = Noted<U1, A, P>;

impl Letter for Blank {
    const LETTER: char = ' ';
}

impl Log for Blank {
    type Count = U0;
    type Last = Blank;
    type From = At<BeforeZero, BeforeZero>;

    // The last step is in the last leg that was reached, so that one is opened.
    type Visit<T: Leg, G: Trie> = T::Retrace<G>;
}

impl<Count: Number, Last: Letter, From: Position> Log for Noted<Count, Last, From> {
    type Count = Count;
    type Last = Last;
    type From = From;

    // Any earlier leg ran to its end, and is only counted.
    type Visit<T: Leg, G: Trie> = Noted<Sum<Count, T::Len>, Last, From>;
}

/// The log `L`, with the leg `T` before it.
pub type Visit<T, G, L> = <<T as Leg>::IsReached as Branch>::IfReached<T, G, L>;

/// How many of the last steps an error draws.
pub type Drawn = U128;

/// The path of the leg `T`, or none if it lies outside the last [`Drawn`] steps that were tried.
pub type Draw<T, G, Before, Tried> =
    <IsDrawn<Before, Sum<Before, <T as Leg>::Len>, Tried> as Branch>::IfDrawn<T, G, Before, Tried>;

type IsDrawn<Start, End, Tried> = And<Less<Start, Tried>, Less<Tried, Sum<End, Drawn>>>;

/// The two choices. Each is an impl, so that the arm not taken is never worked out.
pub trait Branch {
    type IfReached<T: Leg, G: Trie, L: Log>: Log;
    type IfDrawn<T: Leg, G: Trie, Before: Number, Tried: Number>: Footprints;
}

impl Branch for Yes {
    type IfReached<T: Leg, G: Trie, L: Log> = L::Visit<T, G>;
    type IfDrawn<T: Leg, G: Trie, Before: Number, Tried: Number> = T::Path<G, Before, Tried>;
}

impl Branch for No {
    type IfReached<T: Leg, G: Trie, L: Log> = L;
    type IfDrawn<T: Leg, G: Trie, Before: Number, Tried: Number> = Nil;
}

/// A sequence of positions.
pub trait Footprints {
    /// The positions as a value.
    const VIEW: &'static PathView;
}

impl Footprints for Nil {
    const VIEW: &'static PathView = &PathView::Points(&[]);
}

impl<A: Position> Footprints for Single<A> {
    const VIEW: &'static PathView = &PathView::Points(&[A::POINT]);
}

impl<A: Position, B: Position, C: Position, D: Position> Footprints for Run<A, B, C, D> {
    const VIEW: &'static PathView = &PathView::Points(&[A::POINT, B::POINT, C::POINT, D::POINT]);
}

impl<A: Footprints, B: Footprints> Footprints for Legs<A, B> {
    const VIEW: &'static PathView = &PathView::Legs(A::VIEW, B::VIEW);
}

/// The log of the whole game `T`, on the grid `G`.
pub type LogOf<T, G> = Visit<T, G, Blank>;
/// The end of its path.
pub type PathOf<T, G> = Draw<T, G, U0, <LogOf<T, G> as Log>::Count>;
