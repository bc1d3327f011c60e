//! A whole game.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::day::{Day, supplies};
use crate::values::{Outcome, Roll};

const LAST_DAY: u8 = 7;

/// A game of the Narrow Trail, with a record of each day. It prints as its [`Outcome`].
///
/// The library has no dice of its own: rolls come from the caller.
///
/// ```
/// use typewalk::runtime::{Outcome, Roll, Trail};
///
/// let mut trail = Trail::new();
/// while trail.roll(Roll::Six).is_some() {}
/// assert_eq!(trail.outcome(), Outcome::Lost { day: 5 });
/// assert_eq!(trail.days()[4].water, 0);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Trail {
    days: Vec<Day>,
}

impl Trail {
    /// A new game, on the morning of day 1.
    pub fn new() -> Self {
        Self::default()
    }

    /// Plays until the game or the rolls end. Rolls after the end are not consumed.
    ///
    /// # Errors
    /// If one of the numbers that it plays is not from 1 to 6.
    pub fn play<N>(rolls: impl IntoIterator<Item = N>) -> Result<Self, RollError>
    where
        N: TryInto<u8> + Copy + fmt::Display,
    {
        let (mut trail, mut rolls) = (Self::new(), rolls.into_iter());
        while !trail.is_over() {
            let Some(number) = rolls.next() else { break };
            let roll = number.try_into().ok().and_then(Roll::new);
            let error = || RollError {
                number: trail.days.len() + 1,
                value: number.to_string(),
            };
            trail.roll(roll.ok_or_else(error)?);
        }
        Ok(trail)
    }

    /// Plays one day and gives its record, or `None` if the game is over.
    pub fn roll(&mut self, roll: Roll) -> Option<Day> {
        if self.is_over() {
            return None;
        }
        let day = Day::after(self.days.last(), roll);
        self.days.push(day);
        Some(day)
    }

    /// The days played so far.
    pub fn days(&self) -> &[Day] {
        &self.days
    }

    /// The result of the game so far.
    pub fn outcome(&self) -> Outcome {
        let day = self.days.last().map_or(0, |day| day.number);
        match supplies(self.days.last()) {
            (0, _, _) | (_, 0, _) => Outcome::Lost { day },
            (food, water, _) if day == LAST_DAY => Outcome::Won { food, water },
            (food, water, available) => Outcome::Underway {
                day,
                food,
                water,
                available,
            },
        }
    }

    /// Whether all seven days were survived.
    pub fn is_won(&self) -> bool {
        matches!(self.outcome(), Outcome::Won { .. })
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        !matches!(self.outcome(), Outcome::Underway { .. })
    }
}

impl fmt::Display for Trail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.outcome().fmt(f)
    }
}

/// The error for a roll that is not from 1 to 6.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RollError {
    /// The roll's place among the rolls, from 1.
    pub number: usize,
    value: String,
}

impl fmt::Display for RollError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "roll {} is {}, but a die shows 1 to 6",
            self.number, self.value
        )
    }
}

impl core::error::Error for RollError {}
