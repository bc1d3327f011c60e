//! Makes the errors for bounds and methods. Unlike an assertion, they have no constant that could
//! panic with a message.
//!
//! The only other way for a crate to choose an error message is `#[diagnostic::on_unimplemented]`,
//! and a trait can only have one such message. So each sentence gets its own trait, which the
//! failing type does not implement. A bound converts its verdict to a sentence type with
//! [`Worded`], and requires that type to implement [`Allowed`]. If the claim is false, that
//! requirement leads to the sentence's own trait, and the compiler prints that trait's message.
//!
//! `typewalk_macros::sentences!` and `game!` declare those traits from templates. In a template,
//! `{Step}` is the step's name, `{N}` is its number, and `{A}` and `{B}` are the coordinates. A
//! number may be missing, because a method does not know its place in a chain of calls, and the
//! table of decimals stops at 1,023. So the parts that need a number go in brackets. If the number
//! is missing, `[move {N}|the move]` becomes `the move`, and `[ at {A}, {B}]` is left out.
//!
//! Writing `as NAME` after a reason also declares a constant `NAME` that holds the full sentence.
//! An assertion passes that constant to `say!`, followed by the number, the step, A and B.

use core::marker::PhantomData;

use super::decimal::InDecimal;
use super::verdict::Proved;

/// Converts a verdict to the type of its sentence.
///
/// The compiler's notes under an error print each type that it was checking. A verdict's type
/// contains the whole maze, whereas a sentence's type has a short name.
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
    /// The sentence for this reason. Each form of each sentence is a separate struct.
    type Sentence;
}

/// The bound on a sentence. It only holds for `Proved`.
pub trait Allowed {}

// If bounds used `Granted` directly, the compiler would list its impls under the error.
impl<S: Granted> Allowed for S {}

/// Only `Proved` really implements this. Every other impl has a `where` clause that cannot hold.
pub trait Granted {}

impl Granted for Proved {}
