//! A twelve-bit hash, which chooses a key's slot in a [`Table`](super::search::table::Table).
//!
//! A trie of the keys themselves would need a level for each bit of a key, which is too deep for
//! the compiler. The hash is split into three nibbles of four bits. An operation on two nibbles has
//! only 256 cases, so the compiler soon has them all in its cache.

use super::boolean::{And, Bool, Not, Xor};
use super::digit::Digit;
use super::number::{Fourth, LastDigit, Number};
use super::search::slot::{Slot, Stride, StrideOf};

/// Four bits, with the highest first.
pub trait Nibble {
    type A: Bool;
    type B: Bool;
    type C: Bool;
    type D: Bool;
    /// The part of a slot's address that this nibble stands for.
    type Stride: Stride;
    /// Scrambles this nibble, and xors the result with `N`.
    type Mixed<N: Nibble>: Nibble;
}

impl<A: Bool, B: Bool, C: Bool, D: Bool> Nibble for (A, B, C, D) {
    type A = A;
    type B = B;
    type C = C;
    type D = D;
    type Stride = StrideOf<A, B, C, D>;
    // The bits rotate by one. With xors alone, keys that differ in a regular way would cancel out.
    type Mixed<N: Nibble> = (
        Xor<B, N::A>,
        Xor<C, N::B>,
        Xor<D, N::C>,
        Xor<Xor<A, Not<And<B, C>>>, N::D>,
    );
}

/// Three nibbles.
pub trait Hash {
    type High: Nibble;
    type Middle: Nibble;
    type Low: Nibble;
    /// Combines this hash with the hash `H` of the next part of a key.
    type Then<H: Hash>: Hash;
    type Slot: Slot;
}

impl<A: Nibble, B: Nibble, C: Nibble> Hash for (A, B, C) {
    type High = A;
    type Middle = B;
    type Low = C;
    type Then<H: Hash> =
        Stirred<Mixed<A::Mixed<H::High>, C>, B::Mixed<H::Middle>, C::Mixed<H::Low>>;
    type Slot = (A::Stride, B::Stride, C::Stride);
}

type Mixed<A, B> = <A as Nibble>::Mixed<B>;
/// Mixes each nibble into the next.
type Stirred<A, B, C> = (A, Mixed<B, A>, Mixed<C, Mixed<B, A>>);

/// A [`Key`](super::key::Key) that can be hashed.
pub trait Hashable {
    type Hash: Hash;
}

/// Only the lowest 24 bits of a number affect its hash.
impl<N: Number> Hashable for N {
    type Hash = Then<<Shifted<Shifted<Shifted<N>>> as Bits>::LastTwelve, <N as Bits>::LastTwelve>;
}

/// The last parts of a key change least often. They are hashed first, so that the compiler can
/// reuse the cached hash of those parts.
impl<A: Hashable, B: Hashable, C: Hashable, D: Hashable> Hashable for (A, B, C, D) {
    type Hash = Then<Then<Then<D::Hash, C::Hash>, B::Hash>, A::Hash>;
}

type Then<A, B> = <A as Hash>::Then<B>;

/// The last bits of a number.
pub trait Bits {
    type LastFour: Nibble;
    type LastTwelve: Hash;
}

impl<N: Number> Bits for N {
    type LastFour = (
        <LastDigit<N::Fourth> as Digit>::High,
        <LastDigit<N::Fourth> as Digit>::Low,
        <N::LastDigit as Digit>::High,
        <N::LastDigit as Digit>::Low,
    );
    type LastTwelve = (
        <Shifted<Shifted<N>> as Bits>::LastFour,
        <Shifted<N> as Bits>::LastFour,
        Self::LastFour,
    );
}

/// `N >> 4`.
type Shifted<N> = Fourth<Fourth<N>>;
