//! What the compiler prints when a proof fails.

mod limits;
mod manual;
mod plain;
mod snapshots;

use std::process::Command;

/// The compiler that the snapshots and the manual's errors follow to the letter.
const PINNED: &str = "rustc 1.95.";

/// Whether the compiler is the pinned one. On any other, tests check typewalk's own words only.
fn is_pinned() -> bool {
    let rustc = std::env::var_os("RUSTC").unwrap_or("rustc".into());
    let version = Command::new(rustc)
        .arg("--version")
        .output()
        .unwrap()
        .stdout;
    version.starts_with(PINNED.as_bytes())
}

/// The lines of an error that typewalk wrote: its headline, and all before the compiler's `-->`.
fn own_words(error: &str) -> Vec<&str> {
    let (_, message) = error.split_once(": ").expect("an error");
    let lines = message
        .trim_start_matches("evaluation panicked: ")
        .lines()
        .map(str::trim);
    lines
        .take_while(|line| !line.starts_with("-->"))
        .filter(|line| !line.is_empty())
        .collect()
}

/// Fails unless `printed` has each of typewalk's own lines from the error `expected`.
fn assert_has_own_words(printed: &str, expected: &str, source: &str) {
    for line in own_words(expected) {
        assert!(
            printed.contains(line),
            "{source}: no {line:?} in\n{printed}"
        );
    }
}

fn user(name: &str) -> typewalk_testkit::UserCrate {
    typewalk_testkit::UserCrate::new(env!("CARGO_TARGET_TMPDIR"), name)
}
