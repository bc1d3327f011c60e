//! A table with 4,096 slots, each of which holds a short list of [`Visit`]s.
//!
//! It is a trie with four branches and six levels. [`Nil`] is an empty table, or an empty list.

use core::marker::PhantomData;

use super::graph::KeyOf;
use super::path::{Nowhere, Visit};
use crate::engine::boolean::{Bool, Or};
use crate::engine::key::Key;
use crate::engine::sequence::Nil;

pub trait Table {
    /// The four branches of a *fork*, which is an inner node of the trie.
    type A: Table;
    type B: Table;
    type C: Table;
    type D: Table;
    /// The same fork, with one branch replaced by `T`.
    type WithA<T: Table>: Table;
    type WithB<T: Table>: Table;
    type WithC<T: Table>: Table;
    type WithD<T: Table>: Table;

    /// The first visit of a list, or [`Nowhere`].
    type First: Visit;
    /// `True` if `Already` is, or if this list has a visit to the state with the key `K`.
    type Contains<K: Key, Already: Bool>: Bool;

    /// Merges this table with `Older`. It only descends into the branches that this table has.
    type Merged<Older: Table>: Table;
    /// Merges a newer fork, which has these four branches, with this table.
    type Under<A: Table, B: Table, C: Table, D: Table>: Table;
}

impl Table for Nil {
    type A = Nil;
    type B = Nil;
    type C = Nil;
    type D = Nil;
    type WithA<T: Table> = (T, Nil, Nil, Nil);
    type WithB<T: Table> = (Nil, T, Nil, Nil);
    type WithC<T: Table> = (Nil, Nil, T, Nil);
    type WithD<T: Table> = (Nil, Nil, Nil, T);
    type First = Nowhere;
    type Contains<K: Key, Already: Bool> = Already;
    type Merged<Older: Table> = Older;
    type Under<A: Table, B: Table, C: Table, D: Table> = (A, B, C, D);
}

/// A fork.
impl<A: Table, B: Table, C: Table, D: Table> Table for (A, B, C, D) {
    type A = A;
    type B = B;
    type C = C;
    type D = D;
    type WithA<T: Table> = (T, B, C, D);
    type WithB<T: Table> = (A, T, C, D);
    type WithC<T: Table> = (A, B, T, D);
    type WithD<T: Table> = (A, B, C, T);
    type First = Nowhere;
    type Contains<K: Key, Already: Bool> = Already;
    type Merged<Older: Table> = Older::Under<A, B, C, D>;
    type Under<W: Table, X: Table, Y: Table, Z: Table> =
        (W::Merged<A>, X::Merged<B>, Y::Merged<C>, Z::Merged<D>);
}

/// A list that starts with the visit `V`.
pub struct Entry<V, Rest>(PhantomData<(V, Rest)>);

// Lists are only at the last level, so nothing asks one for its branches.
impl<V: Visit, Rest: Table> Table for Entry<V, Rest> {
    type A = Nil;
    type B = Nil;
    type C = Nil;
    type D = Nil;
    type WithA<T: Table> = Self;
    type WithB<T: Table> = Self;
    type WithC<T: Table> = Self;
    type WithD<T: Table> = Self;
    type First = V;
    type Contains<K: Key, Already: Bool> =
        Rest::Contains<K, Or<Already, K::Matches<KeyOf<V::Node>>>>;
    type Merged<Older: Table> = Entry<V, Rest::Merged<Older>>;
    type Under<A: Table, B: Table, C: Table, D: Table> = Self;
}
