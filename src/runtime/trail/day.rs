//! The rules of one day.

use crate::values::{Resource, Roll};

/// One day's roll, and the supplies that evening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Day {
    /// From 1 to 7.
    pub number: u8,
    /// The day's roll.
    pub roll: Roll,
    /// The food left.
    pub food: u8,
    /// The water left.
    pub water: u8,
    /// What the next roll of 3 to 6 would gather.
    pub available: Option<Resource>,
}

const STARTING_SUPPLY: u8 = 5;

/// The food, the water and what is available, on the morning after `yesterday`.
pub(super) fn supplies(yesterday: Option<&Day>) -> (u8, u8, Option<Resource>) {
    let start = (STARTING_SUPPLY, STARTING_SUPPLY, None);
    yesterday.map_or(start, |day| (day.food, day.water, day.available))
}

impl Day {
    pub(super) fn after(yesterday: Option<&Self>, roll: Roll) -> Self {
        let (mut food, mut water, available) = supplies(yesterday);
        let available = match (roll, available) {
            (Roll::One, _) | (Roll::Four | Roll::Six, None) => Some(Resource::Food),
            (Roll::Two, _) | (Roll::Three | Roll::Five, None) => Some(Resource::Water),
            (_, Some(Resource::Food)) => {
                food += roll.pips();
                None
            }
            (_, Some(Resource::Water)) => {
                water += roll.pips();
                None
            }
        };
        let number = yesterday.map_or(1, |day| day.number + 1);
        Self {
            number,
            roll,
            food: food - 1,
            water: water - 1,
            available,
        }
    }
}
