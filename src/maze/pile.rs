//! The two collections that a search adds to: its queue, and each scout's way.
//!
//! Both grow at the end, and neither may be a list. So they grow as a binary counter does. [`Odd`]
//! holds one item and [`Even`] none; a second item is carried, with the first, as one item of
//! `Older`. Each level holds twice as much as the one before it:
//!
//! ```text
//! a b c d e  =  Odd<Even<Odd<Nil, Legs<Legs<a, b>, Legs<c, d>>>>, e>
//! ```

use core::marker::PhantomData;

use super::finding::{Found, Sealed};
use super::route::Steps;
use super::solve::{Over, Scouts, Search, Searching};
use crate::engine::sequence::{Legs, Nil};
use crate::engine::trie::Trie;

pub struct Odd<Older, Newest>(PhantomData<(Older, Newest)>);
pub struct Even<Older>(PhantomData<Older>);

/// Scouts that wait for the next layer.
pub trait Queue {
    type Then<A: Scouts>: Queue;
    type Scouts: Scouts;
    /// The queue after a scout has got out by the way `W`.
    type Escaping<W: Way>: Queue;
    /// The search that goes on with this queue.
    type Search<Seen: Trie>: Search;
}

impl Queue for Nil {
    type Then<A: Scouts> = Odd<Nil, A>;
    type Scouts = Nil;
    type Escaping<W: Way> = Found<W::Steps>;
    type Search<Seen: Trie> = Over<Sealed<Seen>>;
}

impl<Older: Queue, Newest: Scouts> Queue for Odd<Older, Newest> {
    type Then<A: Scouts> = Even<Older::Then<Legs<Newest, A>>>;
    type Scouts = Legs<Older::Scouts, Newest>;
    type Escaping<W: Way> = Found<W::Steps>;
    type Search<Seen: Trie> = Searching<Seen, Self::Scouts>;
}

impl<Older: Queue> Queue for Even<Older> {
    type Then<A: Scouts> = Odd<Older, A>;
    type Scouts = Older::Scouts;
    type Escaping<W: Way> = Found<W::Steps>;
    type Search<Seen: Trie> = Searching<Seen, Self::Scouts>;
}

/// Once a scout is out, the queue takes no more.
impl<S: Steps> Queue for Found<S> {
    type Then<A: Scouts> = Self;
    type Scouts = Nil;
    type Escaping<W: Way> = Self;
    type Search<Seen: Trie> = Over<Self>;
}

/// The moves that a scout has made.
pub trait Way {
    type Then<A: Steps>: Way;
    type Steps: Steps;
}

impl Way for Nil {
    type Then<A: Steps> = Odd<Nil, A>;
    type Steps = Nil;
}

impl<Older: Way, Newest: Steps> Way for Odd<Older, Newest> {
    type Then<A: Steps> = Even<Older::Then<Legs<Newest, A>>>;
    type Steps = Legs<Older::Steps, Newest>;
}

impl<Older: Way> Way for Even<Older> {
    type Then<A: Steps> = Odd<Older, A>;
    type Steps = Older::Steps;
}
