//! Each file in a `fail` folder is a program with one mistake, and has a snapshot of its error beside it.
//!
//! Under the wrong line stands a `// fix:` comment with the line that mends it. The mended program is
//! the case's twin, and has to compile.

use std::fs;
use std::path::{Path, PathBuf};

use typewalk_testkit::{Page, UserCrate, assert_has_own_words, is_pinned, skip_unless_pinned};

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

struct Case {
    /// The feature's folder and the file's stem, as in `maze_tree_up`.
    name: String,
    path: PathBuf,
    source: String,
}

impl Case {
    fn all() -> Vec<Self> {
        let mut cases = Vec::new();
        for feature in files_in(Path::new(".")).filter(|feature| feature.join("fail").is_dir()) {
            for path in files_in(&feature.join("fail")) {
                if path.extension() == Some("rs".as_ref()) {
                    let stems =
                        [&feature, &path].map(|it| it.file_stem().unwrap().to_str().unwrap());
                    let (name, source) = (stems.join("_"), fs::read_to_string(&path).unwrap());
                    cases.push(Self { name, path, source });
                }
            }
        }
        assert!(!cases.is_empty());
        cases
    }

    fn snapshot(&self) -> String {
        fs::read_to_string(self.path.with_extension("stderr")).unwrap()
    }

    /// Fails unless `printed` is one short error that points at the user's code and has no raw types.
    fn assert_reads_well(&self, printed: &str) {
        let context = format!("{}:\n{printed}", self.path.display());
        // The compiler adds its own notes, with raw types, to a bound and to an argument of the wrong
        // kind. It may also report the latter more than once.
        let is_about = |topic| self.name.contains(topic);
        if !is_about("kind") {
            let errors = printed.lines().filter(|line| line.starts_with("error"));
            assert_eq!(errors.count(), 1, "{context}");
            assert!(printed.lines().count() < 60, "{context}");
        }
        // A machine's table is a constant of the library's, and the compiler reports it there.
        if !is_about("machine") {
            let (_, place) = printed.split_once("--> ").expect(&context);
            let (file, _) = place.split_once(':').expect(&context);
            assert!(
                file == "src/lib.rs" || self.path.ends_with(file),
                "{context}"
            );
        }
        if !["kind", "bound", "machine"].into_iter().any(is_about) {
            assert!(!printed.contains("UInt<"), "{context}");
            // trybuild has the compiler quote each type in full. A user's compiler would cut a
            // longer one short, and name a file that holds the rest.
            let mut quotes = printed.split('`').skip(1).step_by(2);
            let is_long_type = |quote: &str| quote.contains('<') && quote.len() > 90;
            assert!(!(is_pinned() && quotes.any(is_long_type)), "{context}");
        }
    }
}

/// `source` with its fix in place of the line above it, if it has exactly one fix.
fn mended(source: &str) -> Option<String> {
    let (before, after) = source.split_once("// fix:")?;
    let (kept, _wrong_line) = before.trim_end().rsplit_once('\n').unwrap_or_default();
    (!after.contains("// fix:")).then(|| format!("{kept}\n{after}"))
}

/// A crate with the files that the cases include.
fn user_with_files(name: &str) -> UserCrate {
    let user = UserCrate::new(SCRATCH, name);
    for file in files_in(Path::new("files")).flat_map(|folder| files_in(&folder)) {
        user.write(file.to_str().unwrap(), fs::read(&file).unwrap());
    }
    user
}

#[test]
fn each_mistake_prints_its_snapshot() {
    if is_pinned() {
        trybuild::TestCases::new().compile_fail("*/fail/*.rs");
        for case in Case::all() {
            case.assert_reads_well(&case.snapshot());
        }
    } else {
        skip_unless_pinned("all of each snapshot but typewalk's own words");
        let user = user_with_files("mistakes");
        for case in Case::all() {
            let printed = user.errors(&case.source).join("\n");
            assert_has_own_words(&printed, &case.snapshot(), &case.name);
            case.assert_reads_well(&printed);
        }
    }
}

/// The twins are the modules of one program. It is built and run, because `cargo check` does not
/// evaluate the constants in a generic function.
#[test]
fn each_twin_compiles_and_runs() {
    // trybuild compiles the mistakes in this edition too.
    let user = user_with_files("twins").in_edition(2024);
    let (mut modules, mut calls) = (String::new(), String::new());
    for Case { name, path, source } in Case::all() {
        let twin = mended(&source)
            .unwrap_or_else(|| panic!("{path:?} needs exactly one `// fix:` comment"));
        user.write(
            &format!("src/{name}.rs"),
            twin + "\npub fn run_twin() { main() }\n",
        );
        modules += &format!("mod {name};\n");
        calls += &format!("{name}::run_twin();\n");
    }
    user.run(&format!(
        "#![allow(unused)]\n{modules}fn main() {{\n{calls}}}"
    ));
}

#[test]
fn a_fix_replaces_the_line_above_it_and_a_case_has_exactly_one() {
    assert_eq!(
        mended("a\n  wrong\n  // fix: right\nb").unwrap(),
        "a\n right\nb"
    );
    assert_eq!(mended("a\nwrong\n// fix:\nb").unwrap(), "a\n\nb");
    assert_eq!(mended("a\nwrong\nb"), None);
    assert_eq!(mended("a\n// fix: b\nc\n// fix: d"), None);
}

/// The example builds offline, so it is tried in this package, for which cargo has fetched trybuild.
#[test]
#[ignore = "slow, so `.ci/run` runs it"]
fn the_manuals_example_records_the_blocked_move() {
    if !is_pinned() {
        return skip_unless_pinned("docs/compile-fail.md");
    }
    let page = Page::read("docs/compile-fail.md");
    let [level, test, case, headline] = page.blocks()[..] else {
        panic!("expected three files and a headline");
    };
    // As in this package's manifest, the `cfg` keeps trybuild from building itself a second time.
    let keys = "[target.'cfg(not(trybuild))'.dev-dependencies]\ntrybuild = \"1\"";
    let user = UserCrate::with_dependency(SCRATCH, "tester", "typewalk", keys);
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
