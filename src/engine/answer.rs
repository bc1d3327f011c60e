//! `bool` and `if`, for types.
//!
//! An `if` has to promise what kind of type it gives, so there is one for each kind. Those for a
//! game's own kinds are in that game's `Branch` trait.
//!
//! Both arms of an `if` are worked out before it chooses. That is harmless when they only name a
//! type. Costly or recursive work goes inside an impl, where only the arm that matches is read.

use super::number::Number;
use super::trie::Trie;
use super::{retrace, verdict};
use crate::{maze, rover, trail};

/// `true`.
pub struct Yes;
/// `false`.
pub struct No;

/// [`Yes`] or [`No`].
pub trait Answer:
    verdict::Branch + retrace::Branch + maze::Branch + rover::Branch + trail::Branch
{
    /// The answer as a value.
    const YES: bool;
    /// `if self { A } else { B }`, for answers.
    type Answer<A: Answer, B: Answer>: Answer;
    /// The same for numbers.
    type Number<A: Number, B: Number>: Number;
    /// The same for grids.
    type Trie<A: Trie, B: Trie>: Trie;
    /// The same for any two types. Nothing is known of the result, so it can only be a last step.
    type Either<A, B>;
}

impl Answer for Yes {
    const YES: bool = true;
    type Answer<A: Answer, B: Answer> = A;
    type Number<A: Number, B: Number> = A;
    type Trie<A: Trie, B: Trie> = A;
    type Either<A, B> = A;
}

impl Answer for No {
    const YES: bool = false;
    type Answer<A: Answer, B: Answer> = B;
    type Number<A: Number, B: Number> = B;
    type Trie<A: Trie, B: Trie> = B;
    type Either<A, B> = B;
}

pub type Not<A> = <A as Answer>::Answer<No, Yes>;
pub type And<A, B> = <A as Answer>::Answer<B, No>;
pub type Or<A, B> = <A as Answer>::Answer<Yes, B>;
/// Whether two answers are the same.
pub type Agree<A, B> = <A as Answer>::Answer<B, Not<B>>;

pub type IfNumber<Test, A, B> = <Test as Answer>::Number<A, B>;
pub type IfTrie<Test, A, B> = <Test as Answer>::Trie<A, B>;
pub type Either<Test, A, B> = <Test as Answer>::Either<A, B>;
