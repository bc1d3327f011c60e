//! Reads the course's files.

use std::fs;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

pub const CHECKS_START: &str = "// The checks start here.";

/// An entry of `info.toml`, joined with its entry in `expected.toml`.
pub struct Exercise {
    pub name: String,
    pub dir: String,
    pub hint: String,
    pub has_tests: bool,
    pub fails_with: String,
    /// Each wrong answer, as edits to the solution.
    pub wrong: Vec<Vec<[String; 2]>>,
}

impl Exercise {
    pub fn path(&self, folder: &str) -> String {
        format!("{folder}/{}/{}.rs", self.dir, self.name)
    }

    pub fn shipped(&self) -> String {
        read(&self.path("exercises"))
    }

    pub fn solution(&self) -> String {
        read(&self.path("solutions"))
    }

    pub fn is_challenge(&self) -> bool {
        let grades = ["_easy", "_medium", "_hard", "_extreme"];
        grades.iter().any(|grade| self.dir.ends_with(grade))
    }
}

pub fn exercises() -> Vec<Exercise> {
    let all_expected = table("checker/expected.toml");
    let exercises: Vec<_> = entries(&table("info.toml"), "exercises")
        .map(|info| {
            let name = text(info, "name");
            let expected = all_expected
                .get(&name)
                .and_then(Value::as_table)
                .unwrap_or_else(|| panic!("expected.toml has no entry for `{name}`"));
            Exercise {
                fails_with: text(&all_expected[&name], "fails_with"),
                wrong: entries(expected, "wrong").map(edits).collect(),
                name,
                dir: text(info, "dir"),
                hint: text(info, "hint"),
                has_tests: info.get("test").and_then(Value::as_bool).unwrap_or(true),
            }
        })
        .collect();
    assert!(!exercises.is_empty(), "info.toml lists no exercise");
    exercises
}

fn edits(wrong: &Value) -> Vec<[String; 2]> {
    let texts: Vec<String> = wrong.clone().try_into().expect("a list of texts");
    let pair = |pair: &[String]| pair.to_vec().try_into().expect("texts in pairs");
    texts.chunks(2).map(pair).collect()
}

/// The course's folder. Cargo runs a test in the folder of its package. We use
/// a relative path, because a path fixed at build time could point to another
/// checkout that shares the target folder.
pub fn root() -> &'static Path {
    Path::new("..")
}

pub fn read(file: &str) -> String {
    fs::read_to_string(root().join(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// Every file under `folder`, as a path from the course's root.
pub fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(root().join(&folder)).unwrap() {
        let path = folder.as_ref().join(entry.unwrap().file_name());
        if root().join(&path).is_dir() {
            files.extend(files_in(path));
        } else {
            files.push(path);
        }
    }
    files
}

pub fn table(file: &str) -> Table {
    read(file)
        .parse()
        .unwrap_or_else(|error| panic!("{file}: {error}"))
}

pub fn entries<'a>(table: &'a Table, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    table[key].as_array().expect("a list").iter()
}

pub fn text(entry: &Value, key: &str) -> String {
    let value = entry.get(key).and_then(Value::as_str);
    let value = value.filter(|value| !value.is_empty());
    value
        .unwrap_or_else(|| panic!("no `{key}` in {entry:?}"))
        .to_owned()
}
