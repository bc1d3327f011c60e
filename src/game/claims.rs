//! What `assert_plays!` and the bound `Plays` claim.

use core::marker::PhantomData;

use super::declared::StateOrRefusal;
use super::play::{End, IsRunning, KeyOf, Moves};
use crate::engine::boolean::And;
use crate::engine::claim::Claim;
use crate::engine::key::Pattern;

/// From the state `S`, none of the moves `T` is refused, and they end in the pattern `P`.
pub struct PlayEnds<S, T, P>(PhantomData<(S, T, P)>);

impl<S: StateOrRefusal, T: Moves, P: Pattern> Claim for PlayEnds<S, T, P> {
    type Holds = And<IsRunning<End<S, T>>, P::Matches<KeyOf<End<S, T>>>>;
}
