//! `maze walk`, `maze solve` and `maze new`.

use serde_json::json;

use crate::harness::{GLADE, THIN, field, typewalk, write};

#[test]
fn a_walk_is_drawn_with_its_path_and_its_collisions() {
    let run = typewalk("maze walk - UDL", GLADE).exits(1);
    let expected = "\
🎄💥🎄🎄
🎄·   🎄
🎅· 🎄🎄
🎄🎄🎄🎄

move 1 (Up) is blocked by a tree at row 0, column 1
no escape: Santa ends at row 2, column 0
";
    assert_eq!(run.out, expected);
}

#[test]
fn a_walk_in_json_has_the_position_and_the_blocked_moves() {
    assert_eq!(
        typewalk("maze walk - UDL --json", GLADE).exits(1).json(),
        json!({"escaped": false, "position": [2, 0], "blocked": [1], "left_over": 0})
    );
    assert_eq!(
        typewalk("maze walk - D3L --json", GLADE).exits(0).json(),
        json!({"escaped": true, "position": null, "blocked": [], "left_over": 1})
    );
}

#[test]
fn strict_fails_what_a_proof_fails() {
    for (moves, status) in [("DLL", 0), ("UDLL", 1), ("DLLL", 1)] {
        typewalk(&format!("maze walk - {moves}"), GLADE).exits(0);
        typewalk(&format!("maze walk - {moves} --strict"), GLADE).exits(status);
    }
}

#[test]
fn many_blocked_moves_are_counted_and_not_all_listed() {
    let run = typewalk("maze walk - 1000U", GLADE);
    assert_eq!(run.out.matches("is blocked").count(), 10);
    assert!(run.out.contains("\nand 990 more\n"));
}

#[test]
fn either_the_route_or_the_maze_may_come_from_standard_input() {
    write("piped-route.txt", GLADE);
    typewalk("maze walk piped-route.txt -", "down\nleft left\n").exits(0);
    typewalk("maze walk - -", GLADE).refuses(&["both"]);
}

#[test]
fn a_solution_names_its_exit_rule_and_ends_with_the_route() {
    let maze = "#.###\n#S.E#\n#####";
    assert_eq!(
        typewalk("maze solve - --ascii", maze).exits(0).out,
        "##  ######\n##S . E ##\n##########\n\nshortest route to a goal, 2 moves:\nRR\n"
    );
    let run = typewalk("maze solve - --exit border", maze).exits(0);
    assert!(
        run.out
            .ends_with("shortest route over the border, 2 moves:\nUU\n")
    );
}

#[test]
fn a_solution_in_json_has_nulls_if_there_is_none() {
    assert_eq!(
        typewalk("maze solve - --json", THIN).exits(0).json(),
        json!({"rows": 2, "columns": 3, "exit_rule": "goal", "length": 3, "route": "RDL"})
    );
    assert_eq!(
        typewalk("maze solve - --json", "###\n#S#\n###")
            .exits(1)
            .json(),
        json!({"rows": 3, "columns": 3, "exit_rule": "border", "length": null, "route": null})
    );
}

#[test]
fn flags_give_the_symbols_and_the_marks() {
    let route = |flags: &str| {
        let words =
            format!("maze solve - --json --walls ~ --floors - --starts a --goals z {flags}");
        typewalk(&words, "~~~~~~\n~-a-z~\n~~~~~~").exits(0).json()["route"].clone()
    };
    assert_eq!(route(""), "RR");
    assert_eq!(route("--start 1,1"), "RRR");
    assert_eq!(route("--goal 1,1 --goal 1,4"), "L");
}

#[test]
fn a_skipped_title_is_mentioned_on_standard_error() {
    let run = typewalk("maze solve - --json", format!("Level 1\n\n{GLADE}")).exits(0);
    assert_eq!(run.json()["route"], "DLL");
    run.says(&["skipped line 1 "]);
}

#[test]
fn a_thin_wall_maze_is_drawn_in_cells() {
    let run = typewalk("maze walk - DRRD --ascii", THIN).exits(1);
    assert_eq!(
        run.picture(),
        [
            "+--+--+--+",
            "|.  . X  |",
            "+XX+  +  +",
            "|E  S    |",
            "+--+--+--+"
        ]
    );
}

#[test]
fn a_large_maze_is_drawn_around_santa_and_says_so() {
    let run = typewalk("maze walk - R --ascii", field(300, 500, (150, 250))).exits(1);
    let picture = Vec::from_iter(run.out.lines());
    assert_eq!(picture[99].trim_start(), ". S");
    assert_eq!(
        picture[199],
        "(rows 51 to 249 of 300, columns 152 to 351 of 500)"
    );
}

#[test]
fn an_escaped_maze_needs_no_moves() {
    assert_eq!(
        typewalk("maze solve - --json", "🍪🍪").exits(0).json()["length"],
        0
    );
    assert!(
        typewalk("maze walk - U", "🍪🍪")
            .exits(0)
            .out
            .ends_with("Santa is out already\n")
    );
}

#[test]
fn a_seed_gives_the_same_maze_in_every_release() {
    let expected = "\
############
#S..##.....#
###.##.###.#
###.##.###.#
#......#....
############
";
    assert_eq!(
        typewalk("maze new 6 12 --seed 1", "").exits(0).out,
        expected
    );
    assert_ne!(
        typewalk("maze new 6 12 --seed 2", "").exits(0).out,
        expected
    );
}

#[test]
fn a_new_maze_has_the_size_asked_for_and_a_way_out() {
    for rows in [3, 4, 5, 6, 8, 17] {
        for columns in [3, 4, 7, 10] {
            let maze = typewalk(&format!("maze new {rows} {columns} --seed {rows}"), "").out;
            let found = typewalk("maze solve - --json", maze).exits(0).json();
            assert_eq!(
                json!([found["rows"], found["columns"]]),
                json!([rows, columns])
            );
        }
    }
}

#[test]
fn a_new_maze_without_a_seed_tells_the_one_that_it_drew() {
    let first = typewalk("maze new 21 21", "").exits(0);
    let flag = first.err.split('`').nth(1).unwrap();
    assert_eq!(
        typewalk(&format!("maze new 21 21 {flag}"), "").out,
        first.out
    );
    assert_ne!(typewalk("maze new 21 21", "").out, first.out);
}

#[test]
fn a_new_maze_that_could_not_be_read_back_refuses() {
    typewalk("maze new 2 9", "").refuses(&["at least 3"]);
    typewalk("maze new 4000000000 4000000000", "").refuses(&["over the limit"]);
}
