//! The shape of a route, a script or a list of rolls.
//!
//! A sequence is a balanced tree, so 100,000 moves are eight levels deep, where a list would overflow
//! the compiler at 130.
//!
//! ```text
//! "DDLLUR"  =  Legs<Run<Down, Down, Left, Left>, Legs<Single<Up>, Single<Right>>>
//! ```
//!
//! [`Nil`], [`Single`] and [`Legs`] can spell any sequence. [`Run`] and [`Relay`] are for speed: the
//! compiler pays for each node and for each level.

use core::marker::PhantomData;

use typenum::{U0, U1, U4};

use super::number::{Number, Sum};
use crate::report::Spelling;

/// No items.
pub struct Nil;
/// One item.
pub struct Single<A>(PhantomData<A>);
/// Two sequences, one after the other.
pub struct Legs<A, B>(PhantomData<(A, B)>);
/// Four items.
pub struct Run<A, B, C, D>(PhantomData<(A, B, C, D)>);
/// Eight sequences.
pub struct Relay<A, B, C, D, E, F, G, H>(PhantomData<(A, B, C, D)>, PhantomData<(E, F, G, H)>);

type Four<A, B, C, D> = Legs<Legs<A, B>, Legs<C, D>>;
/// A [`Run`], the long way.
pub type Singles<A, B, C, D> = Four<Single<A>, Single<B>, Single<C>, Single<D>>;
/// A [`Relay`], the long way.
pub type Pairs<A, B, C, D, E, F, G, H> = Legs<Four<A, B, C, D>, Four<E, F, G, H>>;

/// An item of a sequence: a move, a command or a roll.
pub trait Letter {
    /// The character that stands for it.
    #[doc(hidden)]
    const LETTER: char;
}

pub trait Sequence {
    /// The sequence as a value.
    const SPELLING: &'static Spelling;
    /// The number of items.
    type Len: Number;
}

impl Sequence for Nil {
    const SPELLING: &'static Spelling = &Spelling::Letters(&[]);
    type Len = U0;
}

impl<A: Letter> Sequence for Single<A> {
    const SPELLING: &'static Spelling = &Spelling::Letters(&[A::LETTER]);
    type Len = U1;
}

impl<A: Letter, B: Letter, C: Letter, D: Letter> Sequence for Run<A, B, C, D> {
    const SPELLING: &'static Spelling =
        &Spelling::Letters(&[A::LETTER, B::LETTER, C::LETTER, D::LETTER]);
    type Len = U4;
}

impl<A: Sequence, B: Sequence> Sequence for Legs<A, B> {
    const SPELLING: &'static Spelling = &Spelling::Legs {
        len: len::<Self>(),
        legs: &[A::SPELLING, B::SPELLING],
    };
    type Len = Sum<A::Len, B::Len>;
}

impl<
    A: Sequence,
    B: Sequence,
    C: Sequence,
    D: Sequence,
    E: Sequence,
    F: Sequence,
    G: Sequence,
    H: Sequence,
> Sequence for Relay<A, B, C, D, E, F, G, H>
{
    const SPELLING: &'static Spelling = &Spelling::Legs {
        len: len::<Self>(),
        legs: &[
            A::SPELLING,
            B::SPELLING,
            C::SPELLING,
            D::SPELLING,
            E::SPELLING,
            F::SPELLING,
            G::SPELLING,
            H::SPELLING,
        ],
    };
    type Len = Sum<LenOfFour<A, B, C, D>, LenOfFour<E, F, G, H>>;
}

type Len<S> = <S as Sequence>::Len;
type LenOfFour<A, B, C, D> = Sum<Sum<Len<A>, Len<B>>, Sum<Len<C>, Len<D>>>;

/// The number of items, as a value.
pub const fn len<S: Sequence>() -> usize {
    <S::Len>::VALUE as usize
}

/// Gives each item its [`Letter`].
macro_rules! letters {
    ($($Item:ty => $letter:literal),+) => {$(
        impl $crate::engine::sequence::Letter for $Item {
            const LETTER: char = $letter;
        }
    )+};
}

pub(crate) use letters;
