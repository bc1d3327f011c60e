//! The shape of a route, a script or a list of rolls.
//!
//! A sequence is a balanced tree with four branches to a node, so 100,000 moves are nine levels
//! deep, where a list would overflow the compiler at 130.
//!
//! ```text
//! "DDLLURD"  =  Legs<Run<Down, Down, Left, Left>, Legs<Single<Up>, Single<Right>, Single<Down>>>
//! ```

use core::marker::PhantomData;

use typenum::{U0, U1, U4};

use super::number::{Number, Sum};
use crate::report::Spelling;

/// No items.
pub struct Nil;
/// One item.
pub struct Single<A>(PhantomData<A>);
/// Four items. It means the same as four [`Single`]s, and saves the compiler a step for each.
pub struct Run<A, B, C, D>(PhantomData<(A, B, C, D)>);
/// Up to four sequences, one after another.
pub struct Legs<A, B, C = Nil, D = Nil>(PhantomData<(A, B, C, D)>);

/// A [`Run`], the long way.
pub type Singles<A, B, C, D> = Legs<Single<A>, Single<B>, Single<C>, Single<D>>;

/// An item of a sequence: a move, a command or a roll.
pub trait Letter {
    /// The character that stands for it.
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

impl<A: Sequence, B: Sequence, C: Sequence, D: Sequence> Sequence for Legs<A, B, C, D> {
    const SPELLING: &'static Spelling = &Spelling::Legs {
        len: len::<Self>(),
        legs: [A::SPELLING, B::SPELLING, C::SPELLING, D::SPELLING],
    };
    type Len = Sum<Sum<A::Len, B::Len>, Sum<C::Len, D::Len>>;
}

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
