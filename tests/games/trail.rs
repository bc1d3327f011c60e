use static_assertions::{assert_eq_size, assert_impl_all, assert_not_impl_any, assert_type_eq_all};
use typewalk::prelude::*;
use typewalk::runtime::{self, Roll, Trail};
use typewalk::trail::{Food, InProgress, Lost, Nothing, Play, Survives, Underway, Wins, Won};
use typewalk::typenum::{U0, U1, U2, U4, U5, Unsigned};

#[test]
fn with_too_few_rolls_the_game_is_under_way() {
    assert_type_eq_all!(Play<rolls![]>, Underway<U0, U5, U5, Nothing>);
    type Day1 = Play<rolls![1]>;
    assert_type_eq_all!(
        (
            <Day1 as InProgress>::Day,
            <Day1 as InProgress>::Food,
            <Day1 as InProgress>::Water,
            <Day1 as InProgress>::Available
        ),
        (U1, U4, U4, Food),
    );
    let trail = Trail::play([1]).unwrap();
    assert_eq!(
        trail.to_string(),
        "under way after day 1 with 4 food and 4 water, and food available"
    );
}

#[test]
fn rolls_after_the_end_are_not_consumed() {
    assert_type_eq_all!(Play<rolls![1, 1, 1, 1, 1, 6, 6]>, Lost<U5>);
    assert_type_eq_all!(Play<rolls![1, 3, 5, 2, 4, 6, 1, 1, 1]>, Won<U1, U2>);
    let mut rolls = [1, 1, 1, 1, 1, 9].into_iter();
    let mut trail = Trail::play(&mut rolls).unwrap();
    assert_eq!(rolls.next(), Some(9));
    assert_eq!(trail.roll(Roll::One), None);
}

#[test]
fn a_number_that_no_die_shows_is_an_error() {
    for number in [0, 7, -1, 257] {
        let error = Trail::play([3, number]).unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("roll 2 is {number}, but a die shows 1 to 6")
        );
    }
}

#[test]
fn only_a_win_survives() {
    assert_impl_all!(rolls![1, 3, 5, 2, 4, 6, 1]: Survives);
    assert_not_impl_any!(rolls![1, 3, 5, 2, 4, 6]: Survives);
    assert_not_impl_any!(rolls![3, 4, 4, 1, 2]: Survives);
    assert_eq_size!(rolls![1, 2], Play<rolls![1, 2]>, Wins, ());
}

#[test]
fn the_solver_counts_as_many_wins_as_playing_every_sequence() {
    let mut wins = 0;
    for sequence in 0..6_u32.pow(7) {
        let trail = Trail::play((0..7).map(|day| sequence / 6_u32.pow(day) % 6 + 1)).unwrap();
        match trail.outcome() {
            runtime::Outcome::Won { .. } => wins += 1,
            outcome => assert_eq!(outcome, runtime::Outcome::Lost { day: 5 }),
        }
    }
    assert_eq!((wins, Wins::U32), (103_680, 103_680));
}
