//! `rover plan`.

use serde_json::json;

use crate::harness::{read, typewalk, typewalk_with};

const YARD: &str = "2 1\nobstacles: 1,0\n0 0 E\n";
const WALLED: &str = "2 1\nobstacles: 1,0 1,1\n0 0 E\n";

#[test]
fn a_pipe_gets_the_letters_and_nothing_else() {
    let run = typewalk("rover plan - --to 2,1,E", YARD).exits(0);
    assert_eq!((run.out.as_str(), run.err.as_str()), ("LFRFF\n", ""));
}

#[test]
fn the_rovers_own_commands_and_the_other_rovers_are_ignored() {
    let mission = "2 0\n0 0 E F?\n1 0 N\n9 9 N F";
    let run = typewalk("rover plan - --to 2,0,E", mission).exits(0);
    assert_eq!((run.out.as_str(), run.err.as_str()), ("FF\n", ""));
}

#[test]
fn json_has_the_letters_or_null() {
    for (mission, to, status, answer) in [
        (YARD, "2,1,E", 0, json!({"commands": "LFRFF", "length": 5})),
        (YARD, "0,0,E", 0, json!({"commands": "", "length": 0})),
        (
            WALLED,
            "2,1,E",
            1,
            json!({"commands": null, "length": null}),
        ),
    ] {
        let run = typewalk(&format!("rover plan - --json --to {to}"), mission);
        assert_eq!(run.exits(status).json(), answer);
    }
}

#[test]
fn the_edge_flag_overrides_the_missions_own_line() {
    let run = typewalk("rover plan - --to 2,0,E --edge wrap", WALLED).exits(0);
    assert_eq!(run.out, "B\n");
    let torus = format!("{WALLED}edge: wrap");
    typewalk("rover plan - --to 2,0,E", &torus).exits(0);
    let run = typewalk("rover plan - --to 2,0,E --edge lose", &torus).exits(1);
    assert_eq!(
        (run.out.as_str(), run.err.as_str()),
        ("", "no way from 0 0 E to 2 0 E\n")
    );
}

#[test]
fn the_picture_shows_the_track_or_the_target_that_has_no_way_to_it() {
    let drawn = |mission| typewalk("rover plan - --to 2,1,E --ascii", mission);
    assert_eq!(drawn(YARD).picture(), ["o o >", "o # ."]);
    assert_eq!(drawn(WALLED).picture(), [". # T", "> # ."]);
}

#[test]
fn the_svg_says_what_the_search_found() {
    for (mission, caption) in [(YARD, "shortest plan, 5 commands"), (WALLED, "no way from")] {
        typewalk("rover plan - --to 2,1,E --svg plan.svg", mission);
        let svg = read("plan.svg");
        roxmltree::Document::parse(&svg).unwrap();
        assert!(svg.contains(caption), "{svg}");
    }
}

#[test]
fn a_target_is_read_as_people_type_it() {
    let to =
        |words: &[&str]| typewalk_with(&[&["rover", "plan", "-", "--to"], words].concat(), YARD);
    for target in ["2,1,E", "2, 1, e", "2 1 E", "(2, 1, E)", "2,1,east"] {
        assert_eq!(to(&[target]).exits(0).out, "LFRFF\n", "{target}");
    }
    for target in [
        "",
        "2,1",
        "2,1,Q",
        "-2,1,E",
        "2.5,1,E",
        "2,1,E,F",
        "4294967296,0,N",
        "é",
    ] {
        to(&[target]).refuses(&["--to", "such as 4,6,E"]);
    }
}

#[test]
fn a_target_needs_no_quotes_and_may_come_before_the_file() {
    for words in [
        "- --to 2 1 E",
        "--to 2, 1, e -",
        "--to 2,1,E -",
        "- --to 2,1 E",
    ] {
        let run = typewalk(&format!("rover plan {words}"), YARD).exits(0);
        assert_eq!(run.out, "LFRFF\n", "{words}");
    }
}

#[test]
fn a_bad_target_without_quotes_is_reported_whole() {
    typewalk("rover plan - --to 2 1 --json", YARD).refuses(&["'2 1'", "and a heading"]);
    typewalk("rover plan - --to 2 1 Q", YARD).refuses(&["'2 1 Q'", "N, E, S or W"]);
}

#[test]
fn a_start_or_target_on_no_free_cell_is_bad_input() {
    typewalk("rover plan - --to 1,0,N", YARD).refuses(&["target is on an obstacle at (1, 0)"]);
    typewalk("rover plan - --to 3,0,N", YARD).refuses(&["off the plateau at (3, 0)", "(2, 1)"]);
    typewalk("rover plan - --to 0,0,N", "1 1\n5 5 N").refuses(&["line 2", "lands off"]);
    typewalk("rover plan - --to 0,0,N", "1 1").refuses(&["no rover"]);
}
