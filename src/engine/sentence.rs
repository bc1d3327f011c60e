//! Errors for bounds and methods, which have no `const` to panic in.
//!
//! A verdict is [`Worded`] as a small type that stands for one sentence, and the bound asks that
//! this is [`Allowed`]. A failure passes that demand on to a trait that nothing implements, whose
//! `#[diagnostic::on_unimplemented]` message is what the user reads.

use core::marker::PhantomData;

use super::answer::{Answer, Yes};
use super::decimal::Coordinate;
use super::grid::IsSolidAt;
use super::number::Number;
use super::position::{First, IfPosition, Second};
use super::verdict::Proved;

/// A verdict, as a sentence.
///
/// The compiler's notes under an error name the types that it went through. A sentence is a type
/// with a short name, where a verdict holds the whole maze.
pub trait Worded {
    type Sentence;
}

impl Worded for Proved {
    type Sentence = Proved;
}

/// The sentence of a proof that holds.
pub trait Allowed {
    /// `Yes`, or a type that does not resolve. A method whose result depends on it has no result
    /// when it fails, so that the calls chained after it add no errors of their own.
    type Yes: Answer;
}

/// [`Allowed::Yes`] for a verdict.
pub type Passed<Verdict> = <<Verdict as Worded>::Sentence as Allowed>::Yes;

// Asked for `Holds` directly, the compiler would list all of its impls under the error.
impl<Sentence: Holds<Yes = Y>, Y: Answer> Allowed for Sentence {
    type Yes = Y;
}

/// Only [`Proved`] really implements this. Every other impl has a `where` clause that cannot hold.
pub trait Holds {
    type Yes: Answer;
}

impl Holds for Proved {
    type Yes = Yes;
}

/// The step `Action` failed for the reason `Why`. Its number `N` and its `Place` are each known in
/// decimal, or else untold.
pub struct Complaint<Why, Action, N, Place>(PhantomData<(Why, Action, N, Place)>);

/// A [`Complaint`] about the position `P`.
pub type ComplaintAt<Why, Action, N, P> =
    Complaint<Why, Action, N, <InDecimal<First<P>> as Coordinate>::Before<InDecimal<Second<P>>>>;

/// The place that a sentence names: the cell `Tried` if the grid `G` has something solid there, and
/// otherwise `Here`, where the step started.
pub type NamedPlace<G, Tried, Here> = IfPosition<IsSolidAt<G, Tried>, Tried, Here>;

pub type InDecimal<N> = <N as Number>::Decimal;

/// What each sentence is demanded of. The compiler prints this name.
pub struct Proof;

/// Declares the sentences for each reason, and for each action that can fail for it.
///
/// One has the step's number `{N}` and the place `{A}`, `{B}`. A method knows no number, and the
/// table of decimals is finite, so the other three leave out the place, the number or both.
macro_rules! sentences {
    ($($Why:ident for $($module:ident: $Action:tt),+ => $words:tt)+) => {
        $($($crate::engine::sentence::sentences!(@one $Why, $module, $Action, $words);)+)+
    };

    (@one $Why:ident, $module:ident, _, $words:tt) => {
        $crate::engine::sentence::sentences!(@traits $Why, $module, Any, [Any], $words);
    };
    (@one $Why:ident, $module:ident, $Action:ident, $words:tt) => {
        $crate::engine::sentence::sentences!(@traits $Why, $module, $Action, [], $words);
    };

    (@traits $Why:ident, $module:ident, $Action:ident, [$($Any:ident)?], {
        numbered: $numbered:tt,
        counted: $counted:tt,
        placed: $placed:tt,
        bare: $bare:tt,
        note: $note:tt,
    }) => {
        mod $module {
            use super::*;
            use $crate::engine::decimal::{Known, KnownPlace, Untold};
            use $crate::engine::sentence::{Complaint, Worded, says};

            pub struct Numbered<const N: usize, const A: usize, const B: usize>;
            pub struct Counted<const N: usize>;
            pub struct Placed<const A: usize, const B: usize>;
            pub struct Bare;

            impl<$($Any,)? const N: usize, const A: usize, const B: usize> Worded
                for Complaint<$Why, $Action, Known<N>, KnownPlace<A, B>>
            {
                type Sentence = Numbered<N, A, B>;
            }

            impl<$($Any,)? const A: usize, const B: usize> Worded
                for Complaint<$Why, $Action, Untold, KnownPlace<A, B>>
            {
                type Sentence = Placed<A, B>;
            }

            impl<$($Any,)? const N: usize> Worded for Complaint<$Why, $Action, Known<N>, Untold> {
                type Sentence = Counted<N>;
            }

            impl<$($Any)?> Worded for Complaint<$Why, $Action, Untold, Untold> {
                type Sentence = Bare;
            }

            says!(Numbered<N, A, B>, Step, $Action, $numbered, $note);
            says!(Counted<N>, Count, $Action, $counted, $note);
            says!(Placed<A, B>, Place, $Action, $placed, $note);
            says!(Bare<>, Passes, $Action, $bare, $note);
        }
    };
}

/// Makes `$Sentence` fail to hold, with this message and note.
macro_rules! says {
    ($Sentence:ident<$($N:ident),*>, $Lack:ident, $Action:ident, $message:tt, $note:tt) => {
        #[typewalk_macros::sentence($Action, $message, $note)]
        pub trait $Lack<$(const $N: usize),*> {
            type Never: $crate::engine::answer::Answer;
        }

        // The `for<'a>` keeps the compiler from seeing, here and now, that this cannot hold.
        impl<$(const $N: usize),*> $crate::engine::sentence::Holds for $Sentence<$($N),*>
        where
            for<'a> $crate::engine::sentence::Proof: $Lack<$($N),*>,
        {
            type Yes = <$crate::engine::sentence::Proof as $Lack<$($N),*>>::Never;
        }
    };
}

pub(crate) use {says, sentences};
