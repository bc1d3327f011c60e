//! The Narrow Trail: the compiler proves one game and counts the odds, and then real dice play another.

use typewalk::prelude::*;
use typewalk::runtime::{RollError, Trail};
use typewalk::trail::{Play, Wins};
use typewalk::typenum::Unsigned;

type Lucky = rolls![1, 3, 5, 2, 4, 6, 1];

assert_survives!(Lucky);

fn main() -> Result<(), RollError> {
    let (rolls, outcome) = (Lucky::default(), Play::<Lucky>::default());
    println!("The compiler has proved that the rolls {rolls} survive: the game is {outcome}.");
    println!(
        "It has also counted that {} of the {} possible games are won.",
        Wins::U32,
        6_u32.pow(7)
    );

    println!("\nHere is a game with random dice, played at run time:\n");
    let trail = Trail::play(std::iter::repeat_with(|| fastrand::u8(1..=6)))?;
    for day in trail.days() {
        println!(
            "Day {}: rolled {}, leaving {} food and {} water",
            day.number, day.roll, day.food, day.water
        );
    }
    println!("\nThis game is {trail}.");
    Ok(())
}
