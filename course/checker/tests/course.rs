//! Runs every exercise and solution as Rustlings does, and checks why each
//! exercise fails, which Rustlings does not.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use toml::{Table, Value};

const CHECKS_START: &str = "// The checks start here.";

#[test]
fn each_exercise_fails_for_the_reason_it_teaches() {
    let course = Scratch::new("exercises");
    check_each(|exercise| {
        let Err(output) = course.attempt(&exercise.name, exercise.has_tests) else {
            return Err("it passes as shipped".into());
        };
        let reason = &exercise.fails_with;
        // Only the first compile error counts. Tests finish in any order.
        let found = match first_compile_error(&output) {
            Some(error) => error.contains(reason),
            None => output.contains(reason),
        };
        require(found, format!("expected `{reason}`, but got:\n{output}"))
    });
}

#[test]
fn each_solution_passes_its_tests_clippy_and_rustfmt() {
    let course = Scratch::new("solutions");
    check_each(|exercise| {
        let bin = format!("{}_sol", exercise.name);
        course.attempt(&bin, exercise.has_tests)?;
        course.cargo(&[
            "clippy",
            "--bin",
            &bin,
            "--profile=test",
            "--",
            "-Dwarnings",
        ])?;
        run(Command::new("rustfmt")
            .args(["--check", "--edition=2024"])
            .arg(root().join(exercise.path("solutions"))))
    });
}

#[test]
fn a_constant_answer_does_not_pass() {
    let course = Scratch::new("constants");
    check_each(|exercise| {
        let (right, constant) = (&exercise.replace, &exercise.with);
        let solution = read(&exercise.path("solutions"));
        let (answer, checks) = split_at_checks(&solution)?;
        require(answer.contains(right), format!("no `{right}` to replace"))?;

        let cheat = answer.replace(right, constant) + checks;
        fs::write(course.0.join(exercise.path("exercises")), cheat).unwrap();
        let Err(output) = course.attempt(&exercise.name, exercise.has_tests) else {
            return Err(format!("it passes with `{constant}`"));
        };
        // A typo in the constant answer would fail too, and show nothing.
        let refused_by_a_check = match first_compile_error(&output) {
            Some(error) => ["E0080", "E0271", "E0308"]
                .iter()
                .any(|code| error.contains(code)),
            None => output.contains("test result: FAILED"),
        };
        require(refused_by_a_check, format!("no check ran:\n{output}"))
    });
}

#[test]
fn each_exercise_has_a_lesson_a_task_a_hint_and_the_checks_of_its_solution() {
    check_each(|exercise| {
        let shipped = read(&exercise.path("exercises"));
        let solution = read(&exercise.path("solutions"));
        let (task, checks) = split_at_checks(&shipped)?;
        let lesson = |source: &str| source.split("\n\n").next().map(str::to_owned);

        require(task.starts_with("// "), "no lesson")?;
        require(task.contains("// TODO"), "no `// TODO`")?;
        require(!exercise.hint.trim().is_empty(), "no hint")?;
        require(!solution.contains("TODO"), "a TODO in the solution")?;
        require(lesson(task) == lesson(&solution), "the lessons differ")?;
        require(solution.ends_with(checks), "the checks differ")?;
        require(
            shipped.contains("#[test]") == exercise.has_tests,
            "`test` in info.toml does not match the file",
        )
    });
}

#[test]
fn every_list_of_exercises_agrees_with_info_toml() {
    let exercises = exercises();
    let names: BTreeSet<_> = exercises.iter().map(|e| e.name.clone()).collect();
    assert_eq!(names.len(), exercises.len(), "a name is used twice");

    let expected = table("checker/expected.toml");
    assert_eq!(names, expected.keys().cloned().collect());

    let mut bins = Vec::new();
    for exercise in &exercises {
        let name = &exercise.name;
        bins.push((name.clone(), exercise.path("exercises")));
        bins.push((format!("{name}_sol"), exercise.path("solutions")));
        assert!(
            read("README.md").contains(&format!("`{name}`")),
            "README.md does not list `{name}`"
        );
    }
    let in_manifest: Vec<_> = entries(&table("Cargo.toml"), "bin")
        .map(|bin| (text(bin, "name"), text(bin, "path")))
        .collect();
    assert_eq!(bins, in_manifest, "run `rustlings dev update`");

    let listed: BTreeSet<_> = bins.iter().map(|(_, path)| PathBuf::from(path)).collect();
    let on_disk = ["exercises", "solutions"].into_iter().flat_map(files_in);
    assert_eq!(listed, on_disk.collect());
}

/// An entry of `info.toml`, joined with its entry in `expected.toml`.
struct Exercise {
    name: String,
    dir: String,
    hint: String,
    has_tests: bool,
    fails_with: String,
    replace: String,
    with: String,
}

impl Exercise {
    fn path(&self, folder: &str) -> String {
        format!("{folder}/{}/{}.rs", self.dir, self.name)
    }
}

fn exercises() -> Vec<Exercise> {
    let all_expected = table("checker/expected.toml");
    let exercises: Vec<_> = entries(&table("info.toml"), "exercises")
        .map(|info| {
            let name = text(info, "name");
            let expected = all_expected
                .get(&name)
                .unwrap_or_else(|| panic!("expected.toml has no entry for `{name}`"));
            Exercise {
                name,
                dir: text(info, "dir"),
                hint: text(info, "hint"),
                has_tests: info.get("test").and_then(Value::as_bool).unwrap_or(true),
                fails_with: text(expected, "fails_with"),
                replace: text(expected, "replace"),
                with: text(expected, "with"),
            }
        })
        .collect();
    assert!(!exercises.is_empty(), "info.toml lists no exercise");
    exercises
}

/// Runs `check` on every exercise, and reports all that fail.
fn check_each(check: impl Fn(&Exercise) -> Result<(), String>) {
    let failures: Vec<_> = exercises()
        .iter()
        .filter_map(|exercise| Some(format!("{}: {}", exercise.name, check(exercise).err()?)))
        .collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n\n"));
}

fn require(holds: bool, otherwise: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

fn split_at_checks(source: &str) -> Result<(&str, &str), String> {
    let start = source.find(CHECKS_START).ok_or("no checks")?;
    Ok(source.split_at(start))
}

fn first_compile_error(output: &str) -> Option<&str> {
    let first = output.lines().find(|line| line.starts_with("error"));
    first.filter(|_| output.contains("error: could not compile"))
}

/// A copy of the course that one test can edit and build on its own.
struct Scratch(PathBuf);

impl Scratch {
    fn new(name: &str) -> Self {
        let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let sources = ["exercises", "solutions", "src"].into_iter();
        let manifests = ["Cargo.toml", "Cargo.lock"].map(PathBuf::from);
        for file in sources.flat_map(files_in).chain(manifests) {
            let to = copy.join(&file);
            fs::create_dir_all(to.parent().unwrap()).unwrap();
            // Unlike `fs::copy` on some systems, this always marks the file as changed.
            fs::write(to, fs::read(root().join(file)).unwrap()).unwrap();
        }
        Scratch(copy)
    }

    /// Builds, tests and runs a binary, and stops at the first failure.
    fn attempt(&self, bin: &str, has_tests: bool) -> Result<(), String> {
        self.cargo(&["build", "--bin", bin])?;
        if has_tests {
            self.cargo(&["test", "--bin", bin])?;
        }
        self.cargo(&["run", "--bin", bin])
    }

    fn cargo(&self, args: &[&str]) -> Result<(), String> {
        run(Command::new(env!("CARGO"))
            .args(["--quiet", "--locked"])
            .args(args)
            .env("CARGO_TARGET_DIR", self.0.join("target"))
            .env("CARGO_TERM_COLOR", "never")
            .current_dir(&self.0))
    }
}

/// Runs a command, and returns all that it printed if it fails.
fn run(command: &mut Command) -> Result<(), String> {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let printed = [output.stdout, output.stderr].concat();
    require(output.status.success(), String::from_utf8_lossy(&printed))
}

/// The course's folder. Cargo runs a test in the folder of its package. A path
/// fixed at build time could be that of another checkout with the same target folder.
fn root() -> &'static Path {
    Path::new("..")
}

fn read(file: &str) -> String {
    fs::read_to_string(root().join(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// Every file under `folder`, as a path from the course's root.
fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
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

fn table(file: &str) -> Table {
    read(file)
        .parse()
        .unwrap_or_else(|error| panic!("{file}: {error}"))
}

fn entries<'a>(table: &'a Table, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    table[key].as_array().expect("a list").iter()
}

fn text(entry: &Value, key: &str) -> String {
    let value = entry.get(key).and_then(Value::as_str);
    let value = value.filter(|value| !value.is_empty());
    value
        .unwrap_or_else(|| panic!("no `{key}` in {entry:?}"))
        .to_owned()
}
