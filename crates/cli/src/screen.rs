//! Takes over the terminal for a game, and restores it however the process ends.

use std::io::{self, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use anstream::{AutoStream, ColorChoice};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};

/// Whether the terminal still has to be restored. A normal return, a panic and a signal each try to
/// restore it, but only the first of them should.
static BORROWED: AtomicBool = AtomicBool::new(false);

/// While this value exists, the terminal shows the alternate screen, and reports each key as soon
/// as it is pressed.
pub struct Screen(());

impl Screen {
    pub fn borrow() -> io::Result<Self> {
        // On a panic, `Drop` would run too late. The message would be printed on the game's screen,
        // and would vanish with it.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        #[cfg(unix)]
        give_back_on_signals()?;
        #[cfg(unix)]
        hang_up_with_the_terminal();

        // Holding the lock stops the signal thread from restoring the terminal when it is only half
        // set up.
        let mut out = io::stdout().lock();
        terminal::enable_raw_mode()?;
        BORROWED.store(true, Ordering::SeqCst);
        let screen = Self(());
        execute!(out, EnterAlternateScreen, DisableLineWrap, Hide)?;
        Ok(screen)
    }

    /// Replaces what is on the screen.
    pub fn show(&mut self, text: &str) -> io::Result<()> {
        let coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let plain = anstream::adapter::strip_str(text).to_string();
        let mut out = io::BufWriter::new(io::stdout().lock());
        // Each line overwrites the last frame's. Clearing the screen first would flicker.
        for (row, line) in (0..).zip(if coloured { text } else { &plain }.lines()) {
            queue!(out, MoveTo(0, row), Clear(ClearType::UntilNewLine))?;
            out.write_all(line.as_bytes())?;
        }
        execute!(out, Clear(ClearType::FromCursorDown))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

fn give_back() {
    let mut out = io::stdout().lock();
    if BORROWED.swap(false, Ordering::SeqCst) {
        // These fail only if the terminal has gone, and then there is nothing to restore.
        let _ = terminal::disable_raw_mode();
        let _ = execute!(out, Show, EnableLineWrap, LeaveAlternateScreen);
    }
}

/// Destructors do not run when a signal kills the process, so a thread waits for signals and
/// restores the terminal.
#[cfg(unix)]
fn give_back_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
    use signal_hook::{iterator::Signals, low_level::emulate_default_handler};

    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // The lock is held to the end, so that the game draws no frame over the user's shell.
            let _out = io::stdout().lock();
            give_back();
            // Exiting through the same signal tells the parent process what happened.
            let _ = emulate_default_handler(signal);
        }
    });
    Ok(())
}

/// Raises SIGHUP when the terminal closes. The terminal does not send that signal to a process
/// outside its session, and crossterm would then try to read a key for ever.
#[cfg(unix)]
fn hang_up_with_the_terminal() {
    use std::io::IsTerminal;

    std::thread::spawn(|| {
        while io::stdout().is_terminal() {
            std::thread::sleep(std::time::Duration::from_millis(250));
        }
        signal_hook::low_level::raise(signal_hook::consts::SIGHUP)
    });
}

/// No input makes the command panic. So this test runs itself again in a pseudo-terminal, and
/// panics there on purpose.
#[cfg(all(test, unix))]
mod tests {
    use std::env;
    use std::io::Read;

    use pty_process::blocking::{Command, open};

    #[test]
    fn a_panic_gives_the_terminal_back_before_its_message_is_printed() {
        if env::var_os("TYPEWALK_TEST_PANIC").is_some() {
            let _screen = super::Screen::borrow().unwrap();
            panic!("on purpose");
        }
        let (mut pty, pts) = open().unwrap();
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["a_panic_gives_the_terminal_back", "--nocapture"])
            .env("TYPEWALK_TEST_PANIC", "1")
            .env("RUST_BACKTRACE", "0")
            .spawn(pts)
            .unwrap();
        let mut printed = Vec::new();
        // Linux reports the end of a pseudo-terminal as an error.
        let _ = pty.read_to_end(&mut printed);
        assert!(!child.wait().unwrap().success());

        let mut terminal = vt100::Parser::new(50, 120, 0);
        terminal.process(&printed);
        assert!(!terminal.screen().alternate_screen());
        assert!(terminal.screen().contents().contains("\non purpose\n"));
    }
}
