//! Turning, and which way a heading leads.

use crate::values::Heading;

impl Heading {
    pub(super) fn turned_left(self) -> Self {
        match self {
            Self::North => Self::West,
            Self::East => Self::North,
            Self::South => Self::East,
            Self::West => Self::South,
        }
    }

    pub(super) fn turned_right(self) -> Self {
        self.reversed().turned_left()
    }

    pub(super) fn reversed(self) -> Self {
        self.turned_left().turned_left()
    }

    /// How a step this way shifts x and y.
    pub(super) fn shift(self) -> (i32, i32) {
        match self {
            Self::North => (0, 1),
            Self::East => (1, 0),
            Self::South => (0, -1),
            Self::West => (-1, 0),
        }
    }
}
