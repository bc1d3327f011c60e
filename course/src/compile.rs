//! Lets an exercise test that a wrong program does not compile.

use std::io::Write;
use std::process::{Command, Stdio};
use std::{env, fs};

/// Compiles `file` with `statements` added in a function of their own, and
/// returns the compiler's errors, or `None` if it compiles.
///
/// Like `cargo check`, it generates no code. Outside its tests, the file may
/// not use any crate but `std`.
pub fn errors(file: &str, statements: &str) -> Option<String> {
    let source = fs::read_to_string(file).expect("the exercise should be readable");
    let program = format!("{source}\nfn added_by_a_test() {{ {statements} }}\n");

    let flags = env::var("RUSTFLAGS").unwrap_or_default();
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(flags.split_whitespace())
        .args(["-", "--edition=2024", "--allow=warnings", "--color=never"])
        .args(["--emit=metadata=-", "--out-dir"])
        .arg(env::temp_dir())
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .expect("`rustc` should be on the PATH");
    let mut input = rustc.stdin.take().expect("the input is piped");
    input
        .write_all(program.as_bytes())
        .expect("`rustc` should read the program");
    drop(input);

    let output = rustc.wait_with_output().expect("`rustc` should finish");
    (!output.status.success()).then(|| String::from_utf8_lossy(&output.stderr).into_owned())
}

/// Like [`errors`], but returns only the headline of the first error.
pub fn first_error(file: &str, statements: &str) -> Option<String> {
    errors(file, statements).map(|text| text.lines().next().unwrap_or_default().to_owned())
}
