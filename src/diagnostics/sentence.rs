//! Errors for bounds and methods, which have no constant to panic in.
//!
//! The only other message that a crate can choose is that of `#[diagnostic::on_unimplemented]`,
//! and a trait has just one. So each sentence is the message of a trait of its own, which nothing
//! implements. A bound asks that its verdict is [`Worded`] as a sentence that is [`Allowed`], and a
//! false claim passes that demand on to the right one of those traits.
//!
//! `typewalk_macros::sentences!` declares the traits from a template, and so does `game!`. In a
//! template, `{Step}` is the step's name, `{N}` its number, and `{A}` and `{B}` the place. A method
//! knows no number, and the table of decimals is finite. So whatever may be missing goes in brackets:
//! `[move {N}|the move]` has two forms, and `[ at {A}, {B}]` is left out.
//!
//! `as NAME` also declares a constant with the sentence in full. An assertion passes it to `say!`,
//! with the number, the step, A and B.

use core::marker::PhantomData;

use super::decimal::InDecimal;
use super::verdict::Proved;

/// A verdict, as a sentence.
///
/// The compiler's notes under an error name the types that it went through. A sentence is a type
/// with a short name, where a verdict holds the whole maze.
pub trait Worded {
    /// The sentence.
    type Sentence;
}

impl Worded for Proved {
    type Sentence = Proved;
}

/// The step `Step`, which is number `N`, failed at `Place` for the reason `Why`.
pub struct Fault<Why, Step, N, Place>(PhantomData<(Why, Step, N, Place)>);

impl<Why, Step, N: InDecimal, Place: InDecimal> Worded for Fault<Why, Step, N, Place>
where
    Why: Reason<Step, N::Decimal, Place::Decimal>,
{
    type Sentence = Why::Sentence;
}

/// A reason for a step to fail. `N` and `Place` are in decimal here.
pub trait Reason<Step, N, Place> {
    /// A struct of its own for each form of each sentence.
    type Sentence;
}

/// The sentence of a claim that holds.
pub trait Allowed {}

// Asked for `Granted` directly, the compiler would quote its impls under the error.
impl<S: Granted> Allowed for S {}

/// Only `Proved` really implements this. Every other impl has a `where` clause that cannot hold.
pub trait Granted {}

impl Granted for Proved {}
