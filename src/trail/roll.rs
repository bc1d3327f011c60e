//! The six faces of the die. There is no type for a seventh.

use typenum::{U0, U3, U4, U5, U6};

use super::{Available, Food, Water};
use crate::engine::marker::{Sealed, markers};
use crate::engine::number::Number;
use crate::engine::sequence::{Letter, letters};
use crate::values;

markers! {
    /// A roll of 1.
    pub struct One;
    /// A roll of 2.
    pub struct Two;
    /// A roll of 3.
    pub struct Three;
    /// A roll of 4.
    pub struct Four;
    /// A roll of 5.
    pub struct Five;
    /// A roll of 6.
    pub struct Six;
}

/// A face of the die, from [`One`] to [`Six`].
#[diagnostic::on_unimplemented(
    message = "expected a roll (`One` to `Six`), found `{Self}`",
    label = "not a roll"
)]
pub trait Roll: Sealed + Letter {
    /// The roll as a value.
    const VALUE: values::Roll = values::Roll::from_letter(Self::LETTER);

    /// How much it gathers of whatever is available.
    #[doc(hidden)]
    type Haul: Number;
    /// What is available after it, if `A` was before.
    #[doc(hidden)]
    type Leaves<A: Available>: Available;
}

impl Roll for One {
    type Haul = U0;
    type Leaves<A: Available> = Food;
}

impl Roll for Two {
    type Haul = U0;
    type Leaves<A: Available> = Water;
}

impl Roll for Three {
    type Haul = U3;
    type Leaves<A: Available> = A::GatheredOr<Water>;
}

impl Roll for Four {
    type Haul = U4;
    type Leaves<A: Available> = A::GatheredOr<Food>;
}

impl Roll for Five {
    type Haul = U5;
    type Leaves<A: Available> = A::GatheredOr<Water>;
}

impl Roll for Six {
    type Haul = U6;
    type Leaves<A: Available> = A::GatheredOr<Food>;
}

letters!(One => '1', Two => '2', Three => '3', Four => '4', Five => '5', Six => '6');
