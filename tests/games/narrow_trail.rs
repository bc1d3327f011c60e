//! The games in the tests and the two tables of The Narrow Trail, day by day.

use typewalk::prelude::*;
use typewalk::runtime::{self, Resource, Trail};
use typewalk::trail::{Available, Food, Nothing, Play, Water};

type Supplies = (u8, u8, Option<Resource>);

/// Checks the last day of `R` on both sides. `ends` is whether the game is won, if it ends there.
fn check_day<R: Rolls>(supplies @ (food, water, available): Supplies, ends: Option<bool>) {
    let day = R::LEN as u8;
    let expected = match ends {
        None => runtime::Outcome::Underway {
            day,
            food,
            water,
            available,
        },
        Some(true) => runtime::Outcome::Won { food, water },
        Some(false) => runtime::Outcome::Lost { day },
    };
    assert_eq!(Play::<R>::VALUE, expected);

    let trail = Trail::play(R::rolls()).unwrap();
    let last = trail.days().last().unwrap();
    assert_eq!(trail.outcome(), expected);
    assert_eq!((last.food, last.water, last.available), supplies);
}

/// Checks each day in turn. The rolls so far collect between the first brackets.
macro_rules! days {
    ($won:tt [$($past:tt)*] [$roll:tt => $food:tt $water:tt $available:ident]) => {
        check_day::<rolls![$($past,)* $roll]>(($food, $water, $available::VALUE), Some($won));
    };
    ($won:tt [$($past:tt)*] [$roll:tt => $food:tt $water:tt $available:ident, $($rest:tt)+]) => {
        check_day::<rolls![$($past,)* $roll]>(($food, $water, $available::VALUE), None);
        days!($won [$($past)* $roll] [$($rest)+]);
    };
}

macro_rules! games {
    ($($won:tt: $days:tt;)+) => {
        #[test]
        fn each_day_of_the_official_games_holds_on_both_sides() {
            $(days!($won [] $days);)+
        }
    };
}

// Whether the game is won, and then each day as: roll => food, water, what is available.
games! {
    false: [1 => 4 4 Food, 1 => 3 3 Food, 1 => 2 2 Food, 1 => 1 1 Food, 1 => 0 0 Food];
    false: [2 => 4 4 Water, 2 => 3 3 Water, 2 => 2 2 Water, 2 => 1 1 Water, 2 => 0 0 Water];
    false: [3 => 4 4 Water, 4 => 3 7 Nothing, 3 => 2 6 Water, 2 => 1 5 Water, 1 => 0 4 Food];
    false: [1 => 4 4 Food, 2 => 3 3 Water, 1 => 2 2 Food, 2 => 1 1 Water, 1 => 0 0 Food];
    false: [3 => 4 4 Water, 3 => 3 6 Nothing, 3 => 2 5 Water, 3 => 1 7 Nothing, 3 => 0 6 Water];
    false: [4 => 4 4 Food, 4 => 7 3 Nothing, 4 => 6 2 Food, 4 => 9 1 Nothing, 4 => 8 0 Food];
    false: [3 => 4 4 Water, 4 => 3 7 Nothing, 3 => 2 6 Water, 4 => 1 9 Nothing, 3 => 0 8 Water];
    false: [3 => 4 4 Water, 4 => 3 7 Nothing, 5 => 2 6 Water, 1 => 1 5 Food, 2 => 0 4 Water];
    false: [3 => 4 4 Water, 4 => 3 7 Nothing, 5 => 2 6 Water, 3 => 1 8 Nothing, 4 => 0 7 Food];
    false: [1 => 4 4 Food, 6 => 9 3 Nothing, 6 => 8 2 Food, 6 => 13 1 Nothing, 6 => 12 0 Food];
    true: [1 => 4 4 Food, 6 => 9 3 Nothing, 2 => 8 2 Water, 6 => 7 7 Nothing, 6 => 6 6 Food, 6 => 11 5 Nothing, 6 => 10 4 Food];
    true: [1 => 4 4 Food, 2 => 3 3 Water, 3 => 2 5 Nothing, 4 => 1 4 Food, 5 => 5 3 Nothing, 6 => 4 2 Food, 1 => 3 1 Food];
    true: [1 => 4 4 Food, 3 => 6 3 Nothing, 5 => 5 2 Water, 2 => 4 1 Water, 4 => 3 4 Nothing, 6 => 2 3 Food, 1 => 1 2 Food];
    true: [2 => 4 4 Water, 4 => 3 7 Nothing, 1 => 2 6 Food, 4 => 5 5 Nothing, 1 => 4 4 Food, 1 => 3 3 Food, 1 => 2 2 Food];
    true: [2 => 4 4 Water, 3 => 3 6 Nothing, 1 => 2 5 Food, 3 => 4 4 Nothing, 2 => 3 3 Water, 2 => 2 2 Water, 2 => 1 1 Water];
    false: [3 => 4 4 Water, 4 => 3 7 Nothing, 4 => 2 6 Food, 1 => 1 5 Food, 2 => 0 4 Water];
}
