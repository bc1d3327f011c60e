//! `trail play` and `trail odds`.

use std::collections::HashSet;

use serde_json::json;

use crate::harness::{typewalk, typewalk_with};

#[test]
fn a_game_is_a_table_of_days() {
    let expected = "\
day  roll  food  water  available
  1     1     4      4  food
  2     3     6      3  -
  3     5     5      2  water
  4     2     4      1  water
  5     4     3      4  -
  6     6     2      3  food
  7     1     1      2  food

won with 1 food and 2 water
";
    assert_eq!(
        typewalk("trail play --rolls 1,3,5,2,4,6,1", "")
            .exits(0)
            .out,
        expected
    );
}

#[test]
fn a_lost_game_exits_1_and_leaves_later_rolls_unused() {
    let run = typewalk("trail play --rolls 1,1,1,1,1,6,6 --json", "").exits(1);
    let expected =
        json!({"outcome": "lost", "day": 5, "food": 0, "water": 0, "rolls": [1, 1, 1, 1, 1]});
    assert_eq!(run.json(), expected);
    run.says(&["2 rolls unused"]);
}

#[test]
fn too_few_rolls_leave_the_game_under_way() {
    assert_eq!(
        typewalk_with(&["trail", "play", "--json", "--rolls", "1, 3"], "")
            .exits(0)
            .json(),
        json!({"outcome": "underway", "day": 2, "food": 6, "water": 3, "rolls": [1, 3]})
    );
}

#[test]
fn rolls_that_no_die_shows_are_refused() {
    typewalk("trail play --rolls 1,7", "").refuses(&["roll 2 is 7"]);
    typewalk("trail play --rolls ,", "").refuses(&["1,3,5"]);
    typewalk("trail play --rolls 1 --seed 1", "").refuses(&["--seed"]);
}

#[test]
fn a_seed_gives_the_same_rolls_in_every_release() {
    assert_eq!(
        typewalk("trail play --seed 1 --json", "").json()["rolls"],
        json!([4, 3, 1, 2, 1])
    );
}

#[test]
fn real_dice_give_different_games() {
    // A game has at least five rolls, so six equal games are rarer than 1 in 10^19.
    let games: HashSet<_> = (0..6).map(|_| typewalk("trail play", "").out).collect();
    assert!(games.len() > 1);
}

#[test]
fn ten_games_in_27_are_won() {
    assert_eq!(
        typewalk("trail odds", "").exits(0).out,
        "103680 of the 279936 sequences of 7 rolls win: 10/27, or 37.0%\n"
    );
    assert_eq!(
        typewalk("trail odds --json", "").json(),
        json!({"wins": 103_680, "total": 279_936})
    );
}
