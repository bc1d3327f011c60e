//! The command in a real pseudo-terminal, with an emulator to read the screen.

use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pty_process::Size;
use pty_process::blocking::{Command, Pty, open};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use crate::harness::{BINARY, GLADE, KATA, SCRATCH, command, field, typewalk, write};

/// Nothing is timed. This only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(120);

struct Terminal {
    pty: Arc<Pty>,
    modes: LocalModes,
    child: Child,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
}

impl Terminal {
    fn run(words: &str) -> Self {
        Self::run_with(words, &[])
    }

    fn run_with(words: &str, variables: &[(&str, &str)]) -> Self {
        let (pty, pts) = open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let modes = tcgetattr(&pty).unwrap().local_modes;
        let child = Command::new(BINARY)
            .args(words.split(' '))
            .current_dir(SCRATCH)
            .env_clear()
            .env("TERM", "xterm")
            .envs(variables.iter().copied())
            .spawn(pts)
            .unwrap();

        let pty = Arc::new(pty);
        let (reader, (sender, output)) = (Arc::clone(&pty), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = (&*reader).read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let emulator = vt100::Parser::new(24, 80, 0);
        Self {
            pty,
            modes,
            child,
            output,
            emulator,
        }
    }

    /// Types `keys`, in which `^v<>` are the arrows.
    fn press(&mut self, keys: &str) {
        let arrows = [
            ('^', "\x1b[A"),
            ('v', "\x1b[B"),
            ('>', "\x1b[C"),
            ('<', "\x1b[D"),
        ];
        let typed = arrows.iter().fold(keys.to_owned(), |keys, (key, code)| {
            keys.replace(*key, code)
        });
        (&*self.pty).write_all(typed.as_bytes()).unwrap();
    }

    fn screen(&self) -> String {
        self.emulator.screen().contents()
    }

    /// Takes the next output, or gives `false` if the command has ended.
    fn receive(&mut self) -> bool {
        match self.output.recv_timeout(PATIENCE) {
            Ok(bytes) => self.emulator.process(&bytes),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("the command hangs at:\n{}", self.screen()),
        }
        true
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) {
        while !self.screen().contains(text) {
            assert!(self.receive(), "no {text:?} in:\n{}", self.screen());
        }
    }

    /// Waits for the end, and checks that the terminal is as it was found.
    #[track_caller]
    fn finish(&mut self) -> ExitStatus {
        while self.receive() {}
        assert!(!self.emulator.screen().alternate_screen());
        assert!(!self.emulator.screen().hide_cursor());
        assert_eq!(tcgetattr(&*self.pty).unwrap().local_modes, self.modes);
        self.child.wait().unwrap()
    }

    fn is_coloured(&self) -> bool {
        self.emulator.screen().cell(0, 0).unwrap().fgcolor() != vt100::Color::Default
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // A failed test would otherwise leave the game waiting for a key.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn an_escape_from_the_forest_shows_cookies_and_a_line_for_a_proof() {
    let mut game = Terminal::run("maze play");
    game.wait_for("🎄🎄🎄🎄🎄🎄🎅🎄🎄🎄");
    game.press("^");
    game.wait_for("blocked by a tree at row 0, column 6");
    game.wait_for("💥");
    game.press("vvvv<<^<<<v<<");
    assert_eq!(game.finish().code(), Some(0));
    assert_eq!(game.screen().matches('🍪').count(), 100);
    game.wait_for("\nassert_escapes!(Level, moves!(\"DDDDLLULLLDLL\"));");
}

#[test]
fn undo_and_restart_forget_moves() {
    write("undo.txt", GLADE);
    let mut game = Terminal::run("maze play undo.txt --ascii");
    game.wait_for("##S   ##");
    game.press("u><rv<uu>uv<<");
    assert_eq!(game.finish().code(), Some(0));
    game.wait_for("moves!(\"DLL\")");
    assert!(game.screen().is_ascii());
}

#[test]
fn quitting_restores_the_terminal() {
    for key in ["q", "\x1b", "\x03"] {
        let mut game = Terminal::run("maze play");
        game.wait_for("q quits");
        assert!(game.emulator.screen().alternate_screen());
        assert_ne!(tcgetattr(&*game.pty).unwrap().local_modes, game.modes);
        game.press(key);
        assert_eq!(game.finish().code(), Some(1));
    }
}

#[test]
fn a_signal_restores_the_terminal_and_still_ends_the_process() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut game = Terminal::run("maze play");
        game.wait_for("q quits");
        kill_process(Pid::from_child(&game.child), signal).unwrap();
        assert_eq!(game.finish().signal(), Some(signal.as_raw()));
    }
}

#[test]
fn the_game_ends_when_its_terminal_closes_without_a_signal() {
    // A plain child stays in the test's session, so the kernel tells it nothing.
    let (mut pty, pts) = open().unwrap();
    let stream = || pts.as_fd().try_clone_to_owned().unwrap();
    let mut game = command(&["maze", "play"])
        .stdin(stream())
        .stdout(stream())
        .spawn()
        .unwrap();
    let mut printed = Vec::new();
    while !printed.ends_with(b"q quits") {
        let mut byte = [0];
        pty.read_exact(&mut byte).unwrap();
        printed.extend(byte);
    }
    drop(pty);
    assert!(!game.wait().unwrap().success());
}

#[test]
fn a_maze_larger_than_the_terminal_follows_santa_and_the_terminals_size() {
    write("wide-field.txt", field(100, 200, (50, 100)));
    let mut game = Terminal::run("maze play wide-field.txt");
    game.wait_for("(rows 41 to 60 of 100, columns 81 to 120 of 200)");
    game.press(&">".repeat(30));
    game.wait_for("(rows 41 to 60 of 100, columns 111 to 150 of 200)");
    game.wait_for("· 🎅");
    game.pty.resize(Size::new(14, 60)).unwrap();
    game.wait_for("(rows 46 to 55 of 100, columns 116 to 145 of 200)");
}

#[test]
fn play_without_a_terminal_points_to_walk() {
    typewalk("maze play", "").refuses(&["needs a terminal", "maze walk"]);
}

#[test]
fn colour_is_for_a_terminal_without_no_color() {
    write("colour.txt", GLADE);
    for words in [
        "maze solve colour.txt --ascii",
        "maze play colour.txt --ascii",
    ] {
        for (variables, is_coloured) in [(&[][..], true), (&[("NO_COLOR", "1")], false)] {
            let mut terminal = Terminal::run_with(words, variables);
            terminal.wait_for("########");
            assert_eq!(terminal.is_coloured(), is_coloured, "{words} {variables:?}");
        }
    }
    assert!(
        !typewalk("maze solve colour.txt --ascii", "")
            .out
            .contains('\x1b')
    );
}

#[test]
fn a_terminal_gets_the_plateau_above_the_katas_lines() {
    write("drawn-kata.txt", KATA);
    let mut terminal = Terminal::run("rover run drawn-kata.txt");
    terminal.wait_for("⏩");
    terminal.wait_for("\n1 3 N\n5 1 E");
}
