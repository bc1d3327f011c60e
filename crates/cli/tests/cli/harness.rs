//! Runs the command, and makes the files to give it.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_typewalk");
pub const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// `DLL` escapes it.
pub const GLADE: &str = "####\n#S.#\n..##\n####\n";
/// `RDL` escapes it.
pub const THIN: &str =
    "+---+---+---+\n| S     |   |\n+---+   +   +\n| G         |\n+---+---+---+\n";
pub const KATA: &str = "5 5\n1 2 N\nLMLMLMLMM\n3 3 E\nMMRMMRMRRM\n";

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Runs the command with `input` as its standard input. `words` are split at spaces.
pub fn typewalk(words: &str, input: impl AsRef<[u8]>) -> Run {
    typewalk_with(&Vec::from_iter(words.split_whitespace()), input)
}

pub fn typewalk_with(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = command(arguments).spawn().unwrap();
    // A command that has no use for its input may end before this is written.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().expect("no signal"),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// The command in the scratch folder, with a pipe for each stream.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(arguments)
        .current_dir(SCRATCH)
        .env_remove("CLICOLOR_FORCE");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Writes a file where the command runs. Tests run at the same time, so each picks its own names.
pub fn write(name: &str, content: impl AsRef<[u8]>) {
    fs::write(Path::new(SCRATCH).join(name), content).unwrap();
}

pub fn read(name: &str) -> String {
    fs::read_to_string(Path::new(SCRATCH).join(name)).unwrap()
}

/// A maze of nothing but floor, with Santa at `start` and a goal in the last cell.
pub fn field(rows: usize, columns: usize, start: (usize, usize)) -> String {
    let mut grid = vec![vec![b'.'; columns]; rows];
    grid[start.0][start.1] = b'S';
    grid[rows - 1][columns - 1] = b'E';
    String::from_utf8(grid.join(&b'\n')).unwrap()
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{self:#?}");
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("no JSON: {self:#?}"))
    }

    /// The lines above the first empty one.
    pub fn picture(&self) -> Vec<&str> {
        self.out.split("\n\n").next().unwrap().lines().collect()
    }

    /// Checks that standard error holds each of `phrases`.
    #[track_caller]
    pub fn says(&self, phrases: &[&str]) {
        for phrase in phrases {
            assert!(self.err.contains(phrase), "no {phrase:?} in:\n{}", self.err);
        }
    }

    /// Checks for exit status 2, with no answer and with each of `phrases` in the error.
    #[track_caller]
    pub fn refuses(self, phrases: &[&str]) {
        assert_eq!(self.out, "");
        self.exits(2).says(phrases);
    }
}
