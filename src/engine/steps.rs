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
            /// The state after these steps, from `S` on `Grid`.
            type From<S: $State, Grid: Trie>: $State;

            /// The log of these steps. Only a failed proof asks for this and the next.
            type Retrace<S: $State, Grid: Trie>: Log;
            /// Where they start from, if `Before` steps came first and `Tried` were tried in all.
            type Path<S: $State, Grid: Trie, Before: Number, Tried: Number>: Footprints;
        }

        type After<S, A, Grid> = <S as $State>::After<A, Grid>;
        type Along<S, A, Grid> = <A as Steps>::From<S, Grid>;
        type AlongFour<S, A, B, C, D, Grid> =
            Along<Along<Along<Along<S, A, Grid>, B, Grid>, C, Grid>, D, Grid>;
        type Place<S> = <S as $State>::Position;

        impl Steps for Nil {
            type From<S: $State, Grid: Trie> = S;

            type Retrace<S: $State, Grid: Trie> = Blank;
            type Path<S: $State, Grid: Trie, Before: Number, Tried: Number> = Nil;
        }

        impl<A: $Item> Steps for Single<A> {
            type From<S: $State, Grid: Trie> = After<S, A, Grid>;

            type Retrace<S: $State, Grid: Trie> = OneStep<A, Place<S>>;
            type Path<S: $State, Grid: Trie, Before: Number, Tried: Number> = Single<Place<S>>;
        }

        impl<A: $Item, B: $Item, C: $Item, D: $Item> Steps for Run<A, B, C, D> {
            type From<S: $State, Grid: Trie> =
                After<After<After<After<S, A, Grid>, B, Grid>, C, Grid>, D, Grid>;

            type Retrace<S: $State, Grid: Trie> = <Singles<A, B, C, D> as Steps>::Retrace<S, Grid>;
            type Path<S: $State, Grid: Trie, Before: Number, Tried: Number> = Run<
                Place<S>,
                Place<After<S, A, Grid>>,
                Place<After<After<S, A, Grid>, B, Grid>>,
                Place<After<After<After<S, A, Grid>, B, Grid>, C, Grid>>,
            >;
        }

        impl<A: Steps, B: Steps> Steps for Legs<A, B> {
            type From<S: $State, Grid: Trie> = Along<Along<S, A, Grid>, B, Grid>;

            type Retrace<S: $State, Grid: Trie> =
                Visit<Stretch<A, S>, Grid, Visit<Stretch<B, Along<S, A, Grid>>, Grid, Blank>>;
            type Path<S: $State, Grid: Trie, Before: Number, Tried: Number> = Legs<
                Draw<Stretch<A, S>, Grid, Before, Tried>,
                Draw<Stretch<B, Along<S, A, Grid>>, Grid, Sum<Before, A::Len>, Tried>,
            >;
        }

        impl<A: Steps, B: Steps, C: Steps, D: Steps, E: Steps, F: Steps, G: Steps, H: Steps> Steps
            for Relay<A, B, C, D, E, F, G, H>
        {
            type From<S: $State, Grid: Trie> =
                AlongFour<AlongFour<S, A, B, C, D, Grid>, E, F, G, H, Grid>;

            type Retrace<S: $State, Grid: Trie> =
                <Pairs<A, B, C, D, E, F, G, H> as Steps>::Retrace<S, Grid>;
            type Path<S: $State, Grid: Trie, Before: Number, Tried: Number> =
                <Pairs<A, B, C, D, E, F, G, H> as Steps>::Path<S, Grid, Before, Tried>;
        }

        /// The steps `A`, taken from the state `S`.
        pub struct Stretch<A, S>(core::marker::PhantomData<(A, S)>);

        impl<A: Steps, S: $State> Leg for Stretch<A, S> {
            type Len = A::Len;
            type IsReached = <S::Status as Status>::IsRunning;
            type Retrace<Grid: Trie> = A::Retrace<S, Grid>;
            type Path<Grid: Trie, Before: Number, Tried: Number> = A::Path<S, Grid, Before, Tried>;
        }
    };
}

pub(crate) use declare_steps;
