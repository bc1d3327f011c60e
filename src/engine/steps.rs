//! Playing a sequence: the loop `for item in sequence { state = state.after(item) }`.
//!
//! The maze and the rover need the same loop over different traits, and Rust cannot be generic over
//! a trait. So the loop is written once here, in a macro, and each of the two expands it once.

/// Declares `Steps`, the kind of a sequence of `$Item`s.
///
/// `$State` needs `After<$Item, Grid>`, a `Position`, and a `Status` with `IsRunning`.
macro_rules! declare_steps {
    ($Item:ident, $State:ident) => {
        use $crate::engine::number::{Number, Sum};
        use $crate::engine::retrace::{Blank, Draw, Footprints, Leg, Log, OneStep, Visit};
        use $crate::engine::sequence::{Legs, Nil, Pairs, Relay, Run, Sequence, Single, Singles};
        use $crate::engine::trie::Trie;

        pub trait Steps: Sequence {
            /// The state after these steps, from `S` on the grid `G`.
            type From<S: $State, G: Trie>: $State;

            /// The log of these steps. Only a failed proof asks for this and the next.
            type Retrace<S: $State, G: Trie>: Log;
            /// Where they start from, if `Before` steps came first and `Tried` were tried in all.
            type Path<S: $State, G: Trie, Before: Number, Tried: Number>: Footprints;
        }

        type After<S, A, G> = <S as $State>::After<A, G>;
        type Along<S, A, G> = <A as Steps>::From<S, G>;
        type AlongFour<S, A, B, C, D, G> = Along<Along<Along<Along<S, A, G>, B, G>, C, G>, D, G>;
        type Place<S> = <S as $State>::Position;

        impl Steps for Nil {
            type From<S: $State, G: Trie> = S;

            type Retrace<S: $State, G: Trie> = Blank;
            type Path<S: $State, G: Trie, Before: Number, Tried: Number> = Nil;
        }

        impl<A: $Item> Steps for Single<A> {
            type From<S: $State, G: Trie> = After<S, A, G>;

            type Retrace<S: $State, G: Trie> = OneStep<A, Place<S>>;
            type Path<S: $State, G: Trie, Before: Number, Tried: Number> = Single<Place<S>>;
        }

        impl<A: $Item, B: $Item, C: $Item, D: $Item> Steps for Run<A, B, C, D> {
            type From<S: $State, G: Trie> = After<After<After<After<S, A, G>, B, G>, C, G>, D, G>;

            type Retrace<S: $State, G: Trie> = <Singles<A, B, C, D> as Steps>::Retrace<S, G>;
            type Path<S: $State, G: Trie, Before: Number, Tried: Number> = Run<
                Place<S>,
                Place<After<S, A, G>>,
                Place<After<After<S, A, G>, B, G>>,
                Place<After<After<After<S, A, G>, B, G>, C, G>>,
            >;
        }

        impl<A: Steps, B: Steps> Steps for Legs<A, B> {
            type From<S: $State, G: Trie> = Along<Along<S, A, G>, B, G>;

            type Retrace<S: $State, G: Trie> =
                Visit<Stretch<A, S>, G, Visit<Stretch<B, Along<S, A, G>>, G, Blank>>;
            type Path<S: $State, G: Trie, Before: Number, Tried: Number> = Legs<
                Draw<Stretch<A, S>, G, Before, Tried>,
                Draw<Stretch<B, Along<S, A, G>>, G, Sum<Before, A::Len>, Tried>,
            >;
        }

        impl<A: Steps, B: Steps, C: Steps, D: Steps, E: Steps, F: Steps, H: Steps, I: Steps> Steps
            for Relay<A, B, C, D, E, F, H, I>
        {
            type From<S: $State, G: Trie> = AlongFour<AlongFour<S, A, B, C, D, G>, E, F, H, I, G>;

            type Retrace<S: $State, G: Trie> =
                <Pairs<A, B, C, D, E, F, H, I> as Steps>::Retrace<S, G>;
            type Path<S: $State, G: Trie, Before: Number, Tried: Number> =
                <Pairs<A, B, C, D, E, F, H, I> as Steps>::Path<S, G, Before, Tried>;
        }

        /// The steps `A`, taken from the state `S`.
        pub struct Stretch<A, S>(core::marker::PhantomData<(A, S)>);

        impl<A: Steps, S: $State> Leg for Stretch<A, S> {
            type Len = A::Len;
            type IsReached = <S::Status as Status>::IsRunning;
            type Retrace<G: Trie> = A::Retrace<S, G>;
            type Path<G: Trie, Before: Number, Tried: Number> = A::Path<S, G, Before, Tried>;
        }
    };
}

pub(crate) use declare_steps;
