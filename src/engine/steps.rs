//! Playing a sequence: the loop `for item in sequence { state = state.after(item) }`.
//!
//! The maze and the rover need the same loop over different traits, and Rust cannot be generic over
//! a trait. So the loop is written once here, in a macro, and each of the two expands it once.

/// Declares `Steps`, the kind of a sequence of `$Item`s.
///
/// `$State` needs `After<$Item, Grid>`, a `Position`, and a `Status` with `IsRunning`.
macro_rules! declare_steps {
    ($Item:ident, $State:ident) => {
        use $crate::engine::retrace::{Leg, Log, Visit};
        use $crate::engine::sequence::{Legs, Nil, Run, Sequence, Single, Singles};
        use $crate::engine::trie::Trie;

        pub trait Steps: Sequence {
            /// The state after these steps, from `S` on the grid `G`.
            type From<S: $State, G: Trie>: $State;
            /// The log `L` with the same steps added, last first. Only a failed proof asks.
            type Retrace<S: $State, G: Trie, L: Log>: Log;
        }

        type After<S, A, G> = <S as $State>::After<A, G>;
        type Along<S, A, G> = <A as Steps>::From<S, G>;

        impl Steps for Nil {
            type From<S: $State, G: Trie> = S;
            type Retrace<S: $State, G: Trie, L: Log> = L;
        }

        impl<A: $Item> Steps for Single<A> {
            type From<S: $State, G: Trie> = After<S, A, G>;
            type Retrace<S: $State, G: Trie, L: Log> = L::Noting<S::Position, A>;
        }

        impl<A: $Item, B: $Item, C: $Item, D: $Item> Steps for Run<A, B, C, D> {
            type From<S: $State, G: Trie> = After<After<After<After<S, A, G>, B, G>, C, G>, D, G>;
            type Retrace<S: $State, G: Trie, L: Log> =
                <Singles<A, B, C, D> as Steps>::Retrace<S, G, L>;
        }

        impl<A: Steps, B: Steps, C: Steps, D: Steps> Steps for Legs<A, B, C, D> {
            type From<S: $State, G: Trie> = Along<Along<Along<Along<S, A, G>, B, G>, C, G>, D, G>;
            type Retrace<S: $State, G: Trie, L: Log> =
                RetraceTwo<A, B, S, G, RetraceTwo<C, D, Along<Along<S, A, G>, B, G>, G, L>>;
        }

        /// Visits `B` and then `A`.
        type RetraceTwo<A, B, S, G, L> =
            Visit<Stretch<A, S>, G, Visit<Stretch<B, Along<S, A, G>>, G, L>>;

        /// The steps `A`, taken from the state `S`.
        pub struct Stretch<A, S>(core::marker::PhantomData<(A, S)>);

        impl<A: Steps, S: $State> Leg for Stretch<A, S> {
            type Len = A::Len;
            type IsReached = <S::Status as Status>::IsRunning;
            type Retrace<G: Trie, L: Log> = A::Retrace<S, G, L>;
        }
    };
}

pub(crate) use declare_steps;
