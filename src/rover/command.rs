//! The four commands, and what any other letter does.

use super::Heading;
use super::drive::{Advance, DriveState, Driving, StoppedDrive};
use super::edge::Rim;
use super::pose::Pose;
use super::script::Commands;
use super::status::Unrecognised;
use crate::engine::boolean::True;
use crate::engine::grid::Grid;
use crate::engine::marker::{Sealed, markers};
use crate::engine::number::Number;
use crate::engine::position::At;
use crate::engine::sequence::{Element, items};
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

/// A letter that is not a command.
pub struct UnknownLetter<const LETTER: char>;

/// [`Forward`], [`Backward`], [`TurnLeft`] or [`TurnRight`].
#[diagnostic::on_unimplemented(
    message = "expected a command (`Forward`, `Backward`, `TurnLeft` or `TurnRight`), found `{Self}`",
    label = "not a command"
)]
pub trait Command:
    Sealed + Commands + Element<ItemValue = values::Command, IsOneItem = True>
{
    /// The command as a value.
    const VALUE: values::Command;

    /// The state after a rover at (`X`, `Y`) that faces `H` runs this command. `K` is the plateau's
    /// rim, and `G` its terrain.
    #[doc(hidden)]
    type Obeyed<X: Number, Y: Number, H: Heading, K: Rim, G: Grid>: DriveState;
}

impl Command for Forward {
    const VALUE: values::Command = values::Command::Forward;
    type Obeyed<X: Number, Y: Number, H: Heading, K: Rim, G: Grid> = Advance<X, Y, H, H, K, G>;
}

impl Command for Backward {
    const VALUE: values::Command = values::Command::Backward;
    type Obeyed<X: Number, Y: Number, H: Heading, K: Rim, G: Grid> =
        Advance<X, Y, H, H::Reversed, K, G>;
}

impl Command for TurnLeft {
    const VALUE: values::Command = values::Command::TurnLeft;
    type Obeyed<X: Number, Y: Number, H: Heading, K: Rim, G: Grid> =
        Driving<X, Y, H::TurnedLeft, K>;
}

impl Command for TurnRight {
    const VALUE: values::Command = values::Command::TurnRight;
    type Obeyed<X: Number, Y: Number, H: Heading, K: Rim, G: Grid> =
        Driving<X, Y, H::TurnedRight, K>;
}

#[doc(hidden)]
impl<const LETTER: char> Command for UnknownLetter<LETTER> {
    const VALUE: values::Command = values::Command::Unknown(LETTER);
    type Obeyed<X: Number, Y: Number, H: Heading, K: Rim, G: Grid> =
        StoppedDrive<Unrecognised, Pose<X, Y, H>, At<X, Y>>;
}

impl<const LETTER: char> Sealed for UnknownLetter<LETTER> {}

items!(values::Command: Forward, Backward, TurnLeft, TurnRight, UnknownLetter<const LETTER: char>);
