//! The rules of two-phase commit, for any number of managers.
//!
//! Each manager either prepares and sends its vote, or aborts. The leader may commit once it has counted
//! every vote, and may abort at any time before that. A message that was sent can arrive at any later
//! time, and more than once. The stateright crate has an example with the same model.

/// Declares the game. Each manager is given as the names of its two fields and of its five moves.
macro_rules! two_phase_commit {
    ($([$P:ident $V:ident: $($Move:ident)*])*) => {
        game! {
            moves Event { Commit, Abort, $($($Move,)*)* }
            enums {
                Decision { Undecided, ToCommit, ToAbort },
                Phase { Working, Prepared, Committed, Aborted },
                Vote { Unsent, Sent, Counted },
            }
            states Snapshot {
                System<Leader: Decision, $($P: Phase, $V: Vote),*> => [Commit, Abort, $($($Move,)*)*],
            }
            refusals { NotNow => "the protocol does not allow it now" }
        }

        type When<Test, Next> = If<Test, Next, Refused<NotNow>>;

        impl<D: OneOf<Decision>, $($P: OneOf<Phase>, $V: OneOf<Vote>),*> Rule<Commit> for System<D, $($P, $V),*> {
            type Next = When<all!(Is<D, Undecided> $(, Is<$V, Counted>)*), System<ToCommit, $($P, $V),*>>;
        }
        impl<D: OneOf<Decision>, $($P: OneOf<Phase>, $V: OneOf<Vote>),*> Rule<Abort> for System<D, $($P, $V),*> {
            type Next = When<Is<D, Undecided>, System<ToAbort, $($P, $V),*>>;
        }
        managers!([] $([$P $V: $($Move)*])*);
    };
}

/// Writes the rules of the first manager, and then of the others. `D` is the leader's decision, and `P`
/// and `V` are this manager's phase and vote.
macro_rules! managers {
    ($before:tt) => {};
    (
        [$($before:tt)*]
        [$P:ident $V:ident: $Prepare:ident $Quit:ident $Count:ident $HearCommit:ident $HearAbort:ident]
        $([$NextP:ident $NextV:ident: $($Move:ident)*])*
    ) => {
        rules! {
            [$($before)*] [$($NextP $NextV)*]
            $Prepare: Is<P, Working> => Prepared, Sent;
            $Quit: Is<P, Working> => Aborted, V;
            $Count: And<Is<D, Undecided>, Is<V, Sent>> => P, Counted;
            $HearCommit: Is<D, ToCommit> => Committed, V;
            $HearAbort: Is<D, ToAbort> => Aborted, V;
        }
        managers!([$($before)* $P $V] $([$NextP $NextV: $($Move)*])*);
    };
}

/// Writes an impl for each `Move: test => phase, vote`. The fields in brackets belong to the managers
/// before and after this one, and do not change.
macro_rules! rules {
    ($before:tt $after:tt $($Move:ident: $Test:ty => $Phase:ty, $Vote:ty;)*) => {
        $(rules!(@one $before $after $Move, $Test, $Phase, $Vote);)*
    };
    (@one [$($A:ident $B:ident)*] [$($Y:ident $Z:ident)*] $Move:ident, $Test:ty, $Phase:ty, $Vote:ty) => {
        impl<D: OneOf<Decision>, P: OneOf<Phase>, V: OneOf<Vote>, $($A: OneOf<Phase>, $B: OneOf<Vote>,)* $($Y: OneOf<Phase>, $Z: OneOf<Vote>,)*>
            Rule<$Move> for System<D, $($A, $B,)* P, V, $($Y, $Z,)*>
        {
            type Next = When<$Test, System<D, $($A, $B,)* $Phase, $Vote, $($Y, $Z,)*>>;
        }
    };
}

/// Whether all of these tests are true.
macro_rules! all {
    ($Test:ty) => { $Test };
    ($Test:ty, $($Rest:ty),+) => { And<$Test, all!($($Rest),+)> };
}
