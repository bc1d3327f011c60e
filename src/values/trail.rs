//! The trail's plain data.

use core::fmt;

/// A face of the die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Roll {
    /// Makes food available.
    One = 1,
    /// Makes water available.
    Two,
    /// Gathers 3, or makes water available.
    Three,
    /// Gathers 4, or makes food available.
    Four,
    /// Gathers 5, or makes water available.
    Five,
    /// Gathers 6, or makes food available.
    Six,
}

impl Roll {
    /// All six, in order.
    pub const ALL: [Self; 6] = [
        Self::One,
        Self::Two,
        Self::Three,
        Self::Four,
        Self::Five,
        Self::Six,
    ];

    /// The face with this many pips, if a die has one.
    pub const fn new(pips: u8) -> Option<Self> {
        match pips {
            1..=6 => Some(Self::ALL[pips as usize - 1]),
            _ => None,
        }
    }

    /// The number on the face, from 1 to 6.
    pub const fn pips(self) -> u8 {
        self as u8
    }

    /// The face that a digit from `1` to `6` stands for.
    pub(crate) const fn from_letter(digit: char) -> Self {
        Self::ALL[digit as usize - '1' as usize]
    }
}

impl From<Roll> for u8 {
    fn from(roll: Roll) -> Self {
        roll.pips()
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pips().fmt(f)
    }
}

/// Something that the travellers can gather.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Resource {
    /// Food.
    Food,
    /// Water.
    Water,
}

impl Resource {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Food => "food",
            Self::Water => "water",
        }
    }
}

impl fmt::Display for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How a game of the trail stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// More rolls are needed.
    Underway {
        /// The number of days played.
        day: u8,
        /// The food left.
        food: u8,
        /// The water left.
        water: u8,
        /// What the next roll of 3 to 6 would gather.
        available: Option<Resource>,
    },
    /// All seven days were survived.
    Won {
        /// The food left.
        food: u8,
        /// The water left.
        water: u8,
    },
    /// Food or water ran out.
    Lost {
        /// The day on which it did.
        day: u8,
    },
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Underway {
                day,
                food,
                water,
                available,
            } => {
                let available = available.map_or("nothing", Resource::name);
                write!(
                    f,
                    "under way after day {day} with {food} food and {water} water, "
                )?;
                write!(f, "and {available} available")
            }
            Self::Won { food, water } => write!(f, "won with {food} food and {water} water"),
            Self::Lost { day } => write!(f, "lost on day {day}"),
        }
    }
}
