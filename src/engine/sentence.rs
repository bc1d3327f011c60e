//! Errors for bounds and methods, which have no `const` to panic in.
//!
//! A bound asks that its verdict [`Holds`]. A failure passes that demand on to a trait that nothing
//! implements, whose `#[diagnostic::on_unimplemented]` message is the sentence that the user reads.
//! Such a message prints a const parameter in decimal, and a `typenum` number as `UInt<UInt<…>>`. So
//! numbers go through a table first, and a sentence leaves out those that the table lacks.

use core::marker::PhantomData;

use typenum::UInt;

use super::answer::{Answer, Yes};
use super::position::Position;
use super::verdict::Proved;

/// Only [`Proved`] really implements this. Every other impl has a `where` clause that cannot hold.
pub trait Holds {
    /// `Yes`, or a type that does not resolve. A method whose result depends on it has no result
    /// when it fails, so that the calls chained after it add no errors of their own.
    type Passed: Answer;
}

impl Holds for Proved {
    type Passed = Yes;
}

/// A number that the table has.
pub struct Known<const N: usize>;
/// A number that it lacks, or none at all.
pub struct Untold;

/// A number, as [`Known`] or [`Untold`].
pub trait InDecimal {
    type Decimal;
}

// `impl InDecimal for U0 { type Decimal = Known<0>; }`, and so on for all numbers of ten bits.
typewalk_macros::decimal_table!();

type WithFiveBits<High, A, B, C, D, E> = UInt<UInt<UInt<UInt<UInt<High, A>, B>, C>, D>, E>;

/// Eleven bits or more.
impl<High, A, B, C, D, E, F, G, H, I, J, K> InDecimal
    for WithFiveBits<WithFiveBits<UInt<High, A>, B, C, D, E, F>, G, H, I, J, K>
{
    type Decimal = Untold;
}

impl InDecimal for Untold {
    type Decimal = Untold;
}

type Decimal<N> = <N as InDecimal>::Decimal;

/// A pair of decimals, as the pair itself if both are [`Known`], and otherwise [`Untold`].
pub trait BothKnown {
    type Place;
}

impl<const A: usize, const B: usize> BothKnown for (Known<A>, Known<B>) {
    type Place = Self;
}

impl<const A: usize> BothKnown for (Known<A>, Untold) {
    type Place = Untold;
}

impl<B> BothKnown for (Untold, B) {
    type Place = Untold;
}

type Decimals<P> = (
    Decimal<<P as Position>::First>,
    Decimal<<P as Position>::Second>,
);
type Place<P> = <Decimals<P> as BothKnown>::Place;

/// Step number `N`, which was `Action`, failed at the position `P` for the reason `Why`.
pub struct Complaint<Why, Action, N, P>(PhantomData<(Why, Action, N, P)>);

/// A [`Complaint`] with its numbers in decimal.
pub struct Told<Why, Action, N, P>(PhantomData<(Why, Action, N, P)>);

impl<Why, Action, N: InDecimal, P: Position> Holds for Complaint<Why, Action, N, P>
where
    P::First: InDecimal,
    P::Second: InDecimal,
    Decimals<P>: BothKnown,
    Told<Why, Action, N::Decimal, Place<P>>: Holds,
{
    type Passed = <Told<Why, Action, N::Decimal, Place<P>> as Holds>::Passed;
}

/// What each sentence is demanded of. The compiler prints this name.
pub struct ThisProof;

/// Declares the sentences for each reason: with the step's number `{N}` and the place `{A}`, `{B}`;
/// with the place alone; and with neither. `{Action}` is the step.
macro_rules! sentences {
    ($(
        $Why:ty => $module:ident {
            numbered: $numbered:tt,
            placed: $placed:tt,
            bare: $bare:tt,
            note: $note:tt,
        }
    )+) => {$(
        mod $module {
            use $crate::engine::answer::Answer;
            use $crate::engine::sentence::{Holds, Known, ThisProof, Told, Untold};
            use super::*;

            #[diagnostic::on_unimplemented(message = $numbered, label = "not proved", note = $note)]
            pub trait PassesStep<Action, const N: usize, const A: usize, const B: usize> {
                type Never: Answer;
            }

            #[diagnostic::on_unimplemented(message = $placed, label = "not proved", note = $note)]
            pub trait PassesPlace<Action, const A: usize, const B: usize> {
                type Never: Answer;
            }

            #[diagnostic::on_unimplemented(message = $bare, label = "not proved", note = $note)]
            pub trait Passes<Action> {
                type Never: Answer;
            }

            impl<Action, const N: usize, const A: usize, const B: usize> Holds
                for Told<$Why, Action, Known<N>, (Known<A>, Known<B>)>
            where
                ThisProof: PassesStep<Action, N, A, B>,
            {
                type Passed = <ThisProof as PassesStep<Action, N, A, B>>::Never;
            }

            impl<Action, const A: usize, const B: usize> Holds
                for Told<$Why, Action, Untold, (Known<A>, Known<B>)>
            where
                ThisProof: PassesPlace<Action, A, B>,
            {
                type Passed = <ThisProof as PassesPlace<Action, A, B>>::Never;
            }

            impl<Action, N> Holds for Told<$Why, Action, N, Untold>
            where
                ThisProof: Passes<Action>,
            {
                type Passed = <ThisProof as Passes<Action>>::Never;
            }
        }
    )+};
}

pub(crate) use sentences;

/// Makes a type say why it is not of some kind, in place of the kind's usual "expected a …".
///
/// The impl that this writes never applies. Its `for<'a>` keeps the compiler from noticing that
/// until somebody tries it.
macro_rules! never {
    (impl $Kind:ident for $Type:ty { $($item:tt)* } because $Lack:ident($message:tt, $note:tt)) => {
        #[diagnostic::on_unimplemented(message = $message, label = "used here", note = $note)]
        pub trait $Lack {}

        #[doc(hidden)]
        impl $Kind for $Type
        where
            for<'a> $crate::engine::sentence::ThisProof: $Lack,
        {
            $($item)*
        }
    };
}

pub(crate) use never;
