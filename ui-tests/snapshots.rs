//! Each file in a `fail` folder has a snapshot beside it, and a twin in
//! `pass` that differs only by the mistake.

use std::fs;
use std::path::{Path, PathBuf};

use typewalk_testkit::{Page, UserCrate, assert_has_own_words, is_pinned, skip_unless_pinned};

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

/// The sources in each feature's `fail` or `pass` folder.
fn cases(folder: &str) -> Vec<PathBuf> {
    let folders = files_in(Path::new(".")).map(|feature| feature.join(folder));
    let files = folders
        .filter(|folder| folder.is_dir())
        .flat_map(|folder| files_in(&folder));
    let mut cases: Vec<_> = files
        .filter(|file| file.extension() == Some("rs".as_ref()))
        .collect();
    assert!(!cases.is_empty());
    cases.sort();
    cases
}

#[test]
fn each_mistake_prints_its_snapshot() {
    if is_pinned() {
        trybuild::TestCases::new().compile_fail("*/fail/*.rs");
    } else {
        skip_unless_pinned("all of each snapshot but typewalk's own words");
    }
    check_own_words();
}

// These are apart from the failures, as one `pass` case would switch them all to `cargo build`.
#[test]
fn each_twin_compiles() {
    trybuild::TestCases::new().pass("*/pass/*.rs");
}

#[test]
fn each_mistake_has_a_twin_that_differs_in_one_line() {
    let (fails, passes) = (cases("fail"), cases("pass"));
    assert_eq!(fails.len(), passes.len());
    for (fail, pass) in fails.iter().zip(&passes) {
        assert_eq!(fail.file_name(), pass.file_name());
        let [wrong, right] = [fail, pass].map(|path| fs::read_to_string(path).unwrap());
        let changed = wrong
            .lines()
            .zip(right.lines())
            .filter(|(a, b)| a != b)
            .count();
        assert_eq!(
            (changed, wrong.lines().count()),
            (1, right.lines().count()),
            "{fail:?}"
        );
    }
}

/// The example builds offline, so it is tried in this package, for which cargo has fetched trybuild.
#[test]
fn the_manuals_example_records_the_blocked_move() {
    if !is_pinned() {
        return skip_unless_pinned("docs/compile-fail.md");
    }
    let page = Page::read("docs/compile-fail.md");
    let [level, test, case, headline] = page.blocks()[..] else {
        panic!("expected three files and a headline");
    };
    let keys = "[dev-dependencies]\ntrybuild = \"1\"";
    let user = UserCrate::with_dependency(env!("CARGO_TARGET_TMPDIR"), "tester", "typewalk", keys);
    user.write("src/lib.rs", "");
    user.write("level.txt", level.1);
    user.write("tests/blocked.rs", test.1);
    user.write("tests/blocked/tree.rs", case.1);
    let snapshot = user.write("tests/blocked/tree.stderr", "");
    let output = user
        .command(&["test"])
        .env("TRYBUILD", "overwrite")
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    assert!(
        fs::read_to_string(snapshot)
            .unwrap()
            .starts_with(headline.1)
    );
}

/// Checks each case under plain `cargo check`, on any compiler.
///
/// trybuild compiles with `--verbose`, so its snapshots are not quite what users see.
fn check_own_words() {
    let user = UserCrate::new(env!("CARGO_TARGET_TMPDIR"), "ui_cases");
    for file in files_in(Path::new("files")).flat_map(|folder| files_in(&folder)) {
        user.write(file.to_str().unwrap(), fs::read(&file).unwrap());
    }
    for case in cases("fail") {
        let name = case.display().to_string();
        let errors = user.errors(&fs::read_to_string(&case).unwrap());
        let printed = errors.join("\n");
        assert_has_own_words(
            &printed,
            &fs::read_to_string(case.with_extension("stderr")).unwrap(),
            &name,
        );

        // The compiler adds its own notes, with raw types, to a bound and to an argument of the wrong
        // kind. It may also report the latter more than once.
        let is_about = |topic| name.contains(topic);
        if !is_about("kind") {
            assert_eq!(errors.len(), 1, "{name}:\n{printed}");
            assert!(printed.lines().count() < 60, "{name}:\n{printed}");
        }
        let place = printed
            .lines()
            .find(|line| line.trim_start().starts_with("-->"));
        // A machine's table is a constant of the library's, and the compiler reports it there.
        assert!(
            is_about("machine") || place.is_some_and(|line| line.contains(" src/lib.rs:")),
            "{name}:\n{printed}"
        );
        if !["kind", "bound", "machine"].into_iter().any(is_about) {
            // The next solver's own notes are longer, and may name a file with a type in full.
            let is_cut = is_pinned() && printed.contains("long-type");
            assert!(!printed.contains("UInt<") && !is_cut, "{name}:\n{printed}");
        }
    }
}
