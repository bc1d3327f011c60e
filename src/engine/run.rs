//! Splits a sequence in two, so that a failed proof can replay it and find the step that failed.

use typenum::U1024;

use super::boolean::{And, Bool, Not};
use super::grid::Grid;
use super::key::Key;
use super::kinds::IfNumber;
use super::number::{IsZero, Less, Number, Plus};

/// A sequence, and the state that it starts from.
///
/// The code that replays a failed proof only sees a game through this trait, which lets it split a
/// run in two.
pub trait Run {
    /// The [`CODE`](super::sequence::Item::CODE) of the item, if the sequence is one item.
    const CODE: u32;
    /// The number of items, or `u64::MAX` if there are more.
    const LEN: u64;
    type Sequence;
    /// The number of items as a type. It stops at 1,024, as any [`Tally`] does.
    type Len: Number;
    type IsItem: Bool;
    /// Whether the game is still going at the start.
    type IsRunning: Bool;
    /// The state at the start.
    type Key: Key;

    /// The first part of the sequence, from the same state.
    type Front: Run;
    /// The rest, from the state in which the first part ends on the grid `G`.
    type Back<G: Grid>: Run;
}

pub type Front<R> = <R as Run>::Front;
pub type Back<R, G> = <R as Run>::Back<G>;
/// Whether the run `R` tries at least one step. It does if it has a step, and the game is not
/// already over.
pub type IsTried<R> = And<<R as Run>::IsRunning, Not<IsZero<<R as Run>::Len>>>;

/// A count of items that stops at 1,024. The error of a bound cannot print a larger number, and
/// adding numbers with many bits would reach the compiler's recursion limit.
pub trait Tally {
    type Plus<N: Number>: Number;
    /// `2 * N + Self`.
    type PlusTwice<N: Number>: Number;
}

impl<A: Number> Tally for A {
    type Plus<N: Number> = IfNumber<Less<Plus<A, N>, U1024>, Plus<A, N>, U1024>;
    type PlusTwice<N: Number> = <A as Tally>::Plus<N::Doubled>;
}

/// Declares the trait `$Parts` and the struct `$Run`, for the sequences of a
/// [`declare_fold!`](super::fold). `$Parts` splits a sequence in two, and `$Run` implements
/// [`Run`].
///
/// The type alias `$IsRunning<S>` says whether an item would still be played in the state `S`, and
/// `$KeyOf<S>` gives that state as a [`Key`].
macro_rules! declare_run {
    (
        $(#[$attribute:meta])* pub struct $Run:ident;
        pub trait $Parts:ident;
        of: $Steps:ident,
        item: $Kind:ident,
        state: $State:ident,
        is_running: $IsRunning:ident,
        key: $KeyOf:ident,
    ) => {
        $(#[$attribute])*
        pub struct $Run<Steps, Start>(core::marker::PhantomData<(Steps, Start)>);

        pub trait $Parts {
            const ITEM_CODE: u32 = 0;
            type ItemCount: $crate::engine::number::Number;
            type IsItem: $crate::engine::boolean::Bool;
            type FrontPart: $Steps;
            type BackPart: $Steps;
        }

        // This anonymous constant keeps the imports out of the caller's module.
        const _: () = {
            use typenum::{B0, B1, U0, U1, U4, UInt};
            use $crate::engine::boolean::{False, True};
            use $crate::engine::grid::Grid;
            use $crate::engine::number::Number;
            use $crate::engine::run::{Run, Tally, declare_run};
            use $crate::engine::sequence::*;

            type CountOf<A> = <A as $Parts>::ItemCount;
            type SumOf<A, B> = <CountOf<A> as Tally>::Plus<CountOf<B>>;

            impl<I: $Kind + Item> $Parts for I {
                const ITEM_CODE: u32 = I::CODE;
                type ItemCount = U1;
                type IsItem = True;
                type FrontPart = Self;
                type BackPart = Nil;
            }

            declare_run! { @table $Parts
                // The parameters and the node => its front, its back and its length.
                [] Nil => Nil, Nil, U0;
                [T, A: $Steps] List<T, A> => A, Nil, CountOf<A>;
                [A: $Steps, B: $Steps] Concat<A, B> => A, B, SumOf<A, B>;
                [A: $Kind, B: $Kind, C: $Kind, D: $Kind] FourItems<A, B, C, D> => Concat<A, B>, Concat<C, D>, U4;
                [A: $Steps, B: $Steps, C: $Steps, D: $Steps] Concat4<A, B, C, D> =>
                    Concat<A, B>, Concat<C, D>, SumOf<Self::FrontPart, Self::BackPart>;
                [A: $Steps, B: $Steps, C: $Steps, D: $Steps, W: $Steps, X: $Steps, Y: $Steps, Z: $Steps]
                    Concat8<A, B, C, D, W, X, Y, Z> =>
                    Concat4<A, B, C, D>, Concat4<W, X, Y, Z>, SumOf<Self::FrontPart, Self::BackPart>;
                [A: $Steps] Repeated<A, U0> => Nil, Nil, U0;
                [A: $Steps, H: Number] Repeated<A, UInt<H, B0>>, if [Repeated<A, H>: $Steps] =>
                    Repeated<A, H>, Repeated<A, H>, <U0 as Tally>::PlusTwice<CountOf<Repeated<A, H>>>;
                [A: $Steps, H: Number] Repeated<A, UInt<H, B1>>, if [Repeated<A, H>: $Steps] =>
                    Concat<A, Repeated<A, H>>, Repeated<A, H>, <CountOf<A> as Tally>::PlusTwice<CountOf<Repeated<A, H>>>;
            }

            impl<A: $Steps, S: $State> Run for $Run<A, S> {
                const CODE: u32 = A::ITEM_CODE;
                const LEN: u64 = A::ITEM_COUNT;
                type Sequence = A;
                type Len = A::ItemCount;
                type IsItem = A::IsItem;
                type IsRunning = $IsRunning<S>;
                type Key = $KeyOf<S>;

                type Front = $Run<A::FrontPart, S>;
                type Back<G: Grid> = $Run<A::BackPart, <A::FrontPart as $Steps>::PlayedFrom<S, G>>;
            }
        };
    };

    (@table $Parts:ident $(
        [$($parameters:tt)*] $Node:ty $(, if [$($bound:tt)*])? => $Front:ty, $Back:ty, $Count:ty;
    )+) => {$(
        impl<$($parameters)*> $Parts for $Node $(where $($bound)*)? {
            type ItemCount = $Count;
            type IsItem = False;
            type FrontPart = $Front;
            type BackPart = $Back;
        }
    )+};
}

pub(crate) use declare_run;
