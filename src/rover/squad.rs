//! Rovers that drive one after another, each on the terrain that the last one left.

use core::marker::PhantomData;

use super::drive::State;
use super::proof::{Claim, End, Holds, Proof};
use super::status::IsLost;
use super::{Plateau, Rover, Script};
use crate::engine::answer::{And, Answer, IfTrie};
use crate::engine::cell::Solid;
use crate::engine::grid::{Marked, Put};
use crate::engine::sequence::Legs;
use crate::engine::trie::Trie;
use crate::engine::verdict::{Branch, Explain, Judge, Prove};

/// One rover or more, each with its script and a claim about its end.
///
/// They start on the plateau `P` with the terrain `G`. `Hit` says whether collisions are on.
pub trait Squad {
    /// The terrain that they leave.
    type Leaves<P: Plateau, Hit: Answer, G: Trie>: Trie;
    /// Whether all of their claims hold.
    type AllHold<P: Plateau, Hit: Answer, G: Trie>: Answer;
    /// The first claim that does not; or the last, if all do.
    type FirstFalse<P: Plateau, Hit: Answer, G: Trie>: Explain;
}

/// The rover `R`, with its script `S` and the claim `C`.
pub struct Orders<R, S, C>(PhantomData<(R, S, C)>);

impl<R: Rover, S: Script, C: Claim> Squad for Orders<R, S, C> {
    type Leaves<P: Plateau, Hit: Answer, G: Trie> = LeftBy<End<P::Start<R, G>, S, G>, Hit, G>;
    type AllHold<P: Plateau, Hit: Answer, G: Trie> = Holds<C, P::Start<R, G>, S, G>;
    type FirstFalse<P: Plateau, Hit: Answer, G: Trie> = Proof<C, P, P::Start<R, G>, S, G>;
}

/// A lost rover leaves a scent. Any other is parked, and in the way if collisions are on.
type LeftBy<End, Hit, G> = IfTrie<
    IsLost<End>,
    Marked<G, <End as State>::Position>,
    IfTrie<Hit, Put<G, <End as State>::Position, Solid>, G>,
>;

/// The squad `A`, and then the squad `B`.
impl<A: Squad, B: Squad> Squad for Legs<A, B> {
    type Leaves<P: Plateau, Hit: Answer, G: Trie> = B::Leaves<P, Hit, A::Leaves<P, Hit, G>>;
    type AllHold<P: Plateau, Hit: Answer, G: Trie> =
        And<A::AllHold<P, Hit, G>, B::AllHold<P, Hit, A::Leaves<P, Hit, G>>>;
    type FirstFalse<P: Plateau, Hit: Answer, G: Trie> = <A::AllHold<P, Hit, G> as Branch>::Claim<
        B::FirstFalse<P, Hit, A::Leaves<P, Hit, G>>,
        A::FirstFalse<P, Hit, G>,
    >;
}

/// The claims of the squad `S`, on the plateau `P`.
pub struct Mission<P, Hit, S>(PhantomData<(P, Hit, S)>);

impl<P: Plateau, Hit: Answer, S: Squad> Prove for Mission<P, Hit, S> {
    type Verdict = Judge<S::AllHold<P, Hit, P::Obstacles>, S::FirstFalse<P, Hit, P::Obstacles>>;
}
