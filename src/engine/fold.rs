//! Playing a sequence: the loop `for item in sequence { state = state.after(item) }`.
//!
//! Each game needs the same loop over traits of its own, and Rust cannot be generic over a trait.
//! So the loop is written once here, in a macro, and each game expands it once. `docs/tour.md` shows
//! the maze's expansion. (With one `State` trait for all games, a walk took three times as long.)

use super::boolean::True;
use super::kinds::IfType;

/// `T`, for a game that has no use for the grid `G`. An alias has to mention each of its parameters.
pub type Ignoring<G, T> = IfType<True, T, G>;

/// Declares the trait `$Steps`, for sequences of `$Kind`s.
///
/// `items` lists the types of the kind `$Kind`. (One impl for them all would be tried first for
/// every node of the tree.) The type alias `$After<S, A, G>` is the `$State` that the item `A` makes
/// of `S`, on the grid `G`.
macro_rules! declare_fold {
    (
        $(#[$attribute:meta])* pub trait $Steps:ident: $Sequence:path, $Parts:ident;
        item: $Kind:ident,
        items: [$($([$($parameters:tt)*])? $Item:path),+],
        state: $State:ident,
        after: $After:ident,
    ) => {
        $(#[$attribute])*
        pub trait $Steps: $Sequence + $Parts {
            /// The state after the whole sequence, from the state `S` on the grid `G`.
            type PlayedFrom<S: $State, G: $crate::engine::grid::Grid>: $State;
        }

        // A block of its own keeps these imports out of the caller's module.
        const _: () = {
            use typenum::{B0, B1, U0, UInt};
            use $crate::engine::grid::Grid;
            use $crate::engine::number::Number;
            use $crate::engine::sequence::{Concat, Concat4, Concat8, FourItems, List, Nil, Repeated};

            type Play<A, S, G> = <A as $Steps>::PlayedFrom<S, G>;
            type PlayFour<A, B, C, D, S, G> = Play<D, Play<C, Play<B, Play<A, S, G>, G>, G>, G>;

            #[diagnostic::do_not_recommend]
            impl $Steps for Nil {
                type PlayedFrom<S: $State, G: Grid> = S;
            }

            $(#[diagnostic::do_not_recommend]
            impl$(<$($parameters)*>)? $Steps for $Item {
                type PlayedFrom<S: $State, G: Grid> = $After<S, Self, G>;
            })+

            #[diagnostic::do_not_recommend]
            impl<A: $Kind, B: $Kind, C: $Kind, D: $Kind> $Steps for FourItems<A, B, C, D> {
                type PlayedFrom<S: $State, G: Grid> =
                    $After<$After<$After<$After<S, A, G>, B, G>, C, G>, D, G>;
            }

            #[diagnostic::do_not_recommend]
            impl<A: $Steps, B: $Steps> $Steps for Concat<A, B> {
                type PlayedFrom<S: $State, G: Grid> = Play<B, Play<A, S, G>, G>;
            }

            #[diagnostic::do_not_recommend]
            impl<A: $Steps, B: $Steps, C: $Steps, D: $Steps> $Steps for Concat4<A, B, C, D> {
                type PlayedFrom<S: $State, G: Grid> = PlayFour<A, B, C, D, S, G>;
            }

            #[diagnostic::do_not_recommend]
            impl<A: $Steps, B: $Steps, C: $Steps, D: $Steps, W: $Steps, X: $Steps, Y: $Steps, Z: $Steps>
                $Steps for Concat8<A, B, C, D, W, X, Y, Z>
            {
                type PlayedFrom<S: $State, G: Grid> = PlayFour<W, X, Y, Z, PlayFour<A, B, C, D, S, G>, G>;
            }

            #[diagnostic::do_not_recommend]
            impl<A: $Steps> $Steps for Repeated<A, U0> {
                type PlayedFrom<S: $State, G: Grid> = S;
            }

            // 2H times.
            #[diagnostic::do_not_recommend]
            impl<A: $Steps, H: Number> $Steps for Repeated<A, UInt<H, B0>>
            where
                Repeated<A, H>: $Steps,
            {
                type PlayedFrom<S: $State, G: Grid> = Play<Repeated<A, H>, Play<Repeated<A, H>, S, G>, G>;
            }

            // 2H + 1 times.
            #[diagnostic::do_not_recommend]
            impl<A: $Steps, H: Number> $Steps for Repeated<A, UInt<H, B1>>
            where
                Repeated<A, H>: $Steps,
            {
                type PlayedFrom<S: $State, G: Grid> =
                    Play<Repeated<A, H>, Play<Repeated<A, H>, Play<A, S, G>, G>, G>;
            }

            #[diagnostic::do_not_recommend]
            impl<T, A: $Steps> $Steps for List<T, A> {
                type PlayedFrom<S: $State, G: Grid> = A::PlayedFrom<S, G>;
            }
        };
    };
}

pub(crate) use declare_fold;
