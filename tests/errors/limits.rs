//! Each limit in `typewalk::limits` is the one that is enforced.

use typewalk::limits::{MAZE_CELLS, OBSTACLES, ROVERS, ROVERS_TIMES_OBSTACLES, SOLVE_CELLS, STEPS};

use crate::plain::only_error;
use crate::user;

/// `spell` writes a type of the given size. At the limit it compiles, and past it it is refused.
fn check(name: &str, limit: usize, spell: impl Fn(usize) -> String) {
    let at_limit = format!(
        "use typewalk::prelude::*;\npub type Largest = {};",
        spell(limit)
    );
    assert_eq!(user(name).errors(&at_limit), [""; 0]);
    let error = only_error(name, &format!("pub type TooLarge = {};", spell(limit + 1)));
    let headline: String = error.chars().take(300).collect();
    assert!(
        headline.contains(&format!("the limit is {limit}\n")),
        "{headline}"
    );
    assert!(headline.contains("typewalk::runtime"), "{headline}");
}

#[test]
fn a_maze_past_the_limit_is_refused() {
    check("most_cells", MAZE_CELLS, |cells| {
        format!("maze!(\"S{}\")", ".".repeat(cells - 1))
    });
}

#[test]
fn a_sequence_past_the_limit_is_refused() {
    check("most_moves", STEPS, |moves| format!("moves!(\"{moves}U\")"));
    check("most_commands", STEPS, |commands| {
        format!("commands!({:?})", "L".repeat(commands))
    });
}

#[test]
fn a_plateau_past_the_limit_is_refused() {
    check("most_obstacles", OBSTACLES, |count| {
        let obstacles = Vec::from_iter((0..count).map(|index| (index / 200, index % 200)));
        format!("plateau!(corner: (200, 200), obstacles: {obstacles:?})")
    });
}

#[test]
fn a_mission_past_the_limit_is_refused() {
    check("most_rovers", ROVERS, |count| {
        let (rovers, prefix) = ("0 0 N\n".repeat(count), "0 0\ncollisions: off\n");
        format!("typewalk::__private::mission!(typewalk \"{prefix}{rovers}\" => {rovers:?})")
    });
}

#[test]
fn a_mission_with_many_rovers_among_many_obstacles_is_refused() {
    check("most_pairs", ROVERS_TIMES_OBSTACLES, |pairs| {
        let obstacles = String::from_iter((0..pairs.div_ceil(100)).map(|x| format!(" {x},1")));
        let (rovers, corner) = ("0 0 N\n".repeat(100), format!("{pairs} 1"));
        let mission = format!("{corner}\nobstacles:{obstacles}\ncollisions: off\n{rovers}");
        format!("typewalk::__private::mission!(typewalk {mission:?} => {rovers:?})")
    });
}

#[test]
fn a_maze_past_the_searchs_limit_is_not_searched() {
    // The goal is next to the start, so the search at the limit is quick.
    let claim = |cells: usize| {
        format!(
            "type M = maze!(\"SE{}\");\nassert_solvable!(M);",
            ".".repeat(cells - 2)
        )
    };
    let at_limit = format!("use typewalk::prelude::*;\n{}", claim(SOLVE_CELLS));
    assert_eq!(user("most_searched").errors(&at_limit), [""; 0]);
    let error = only_error("most_searched", &claim(SOLVE_CELLS + 1));
    assert!(
        error.contains(&format!("the limit is {SOLVE_CELLS} cells")),
        "{error}"
    );
    assert!(error.contains("typewalk::runtime"), "{error}");
}
