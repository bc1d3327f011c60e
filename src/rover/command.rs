//! The four commands, and what any other letter does.

use super::Heading;
use super::drive::{Driving, Roll, State, Stopped};
use super::plateau::Rim;
use super::pose::Pose;
use super::status::Unrecognised;
use crate::engine::marker::{Sealed, markers};
use crate::engine::number::Number;
use crate::engine::position::At;
use crate::engine::sequence::{Letter, letters};
use crate::engine::trie::Trie;
use crate::values;

markers! {
    /// The command `F` or `M`: one cell ahead.
    pub struct Forward;
    /// The command `B`: one cell back, keeping the heading.
    pub struct Backward;
    /// The command `L`: a quarter turn anticlockwise.
    pub struct TurnLeft;
    /// The command `R`: a quarter turn clockwise.
    pub struct TurnRight;
}

/// A letter that is no command.
pub struct Unknown<const LETTER: char>;

/// [`Forward`], [`Backward`], [`TurnLeft`] or [`TurnRight`].
#[diagnostic::on_unimplemented(
    message = "expected a command (`Forward`, `Backward`, `TurnLeft` or `TurnRight`), found `{Self}`",
    label = "not a command"
)]
pub trait Command: Sealed + Letter {
    /// The command as a value.
    const VALUE: values::Command = values::Command::from_letter(Self::LETTER);

    /// The state of a rover at (`X`, `Y`) that faces `H` and obeys, inside the rim `K` and on the
    /// terrain `G`.
    #[doc(hidden)]
    type Obeyed<X: Number, Y: Number, H: Heading, K: Rim, G: Trie>: State;
}

impl Command for Forward {
    type Obeyed<X: Number, Y: Number, H: Heading, K: Rim, G: Trie> = Roll<X, Y, H, H, K, G>;
}

impl Command for Backward {
    type Obeyed<X: Number, Y: Number, H: Heading, K: Rim, G: Trie> =
        Roll<X, Y, H, H::Reversed, K, G>;
}

impl Command for TurnLeft {
    type Obeyed<X: Number, Y: Number, H: Heading, K: Rim, G: Trie> =
        Driving<X, Y, H::TurnedLeft, K>;
}

impl Command for TurnRight {
    type Obeyed<X: Number, Y: Number, H: Heading, K: Rim, G: Trie> =
        Driving<X, Y, H::TurnedRight, K>;
}

#[doc(hidden)]
impl<const LETTER: char> Command for Unknown<LETTER> {
    type Obeyed<X: Number, Y: Number, H: Heading, K: Rim, G: Trie> =
        Stopped<Unrecognised, Pose<X, Y, H>, At<X, Y>>;
}

impl<const LETTER: char> Sealed for Unknown<LETTER> {}

impl<const LETTER: char> Letter for Unknown<LETTER> {
    const LETTER: char = LETTER;
}

letters!(Forward => 'F', Backward => 'B', TurnLeft => 'L', TurnRight => 'R');
