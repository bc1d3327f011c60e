//! `maze play`.

use std::io::{self, IsTerminal};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use typewalk::runtime::{Direction, Maze, Route};

use super::scene::Scene;
use super::{load, picture};
use crate::args::MazePlay;
use crate::error::Error;
use crate::input::Input;
use crate::screen::Screen;
use crate::window::Room;
use crate::words::counted;
use crate::{Verdict, console};

/// The maze of Advent of TypeScript 2023, day 24.
const FOREST: &str = include_str!("forest.txt");

const KEYS: &str = "arrows move, u undoes, r restarts, q quits";

/// An empty line, the status and the keys.
const LINES_BELOW_THE_MAZE: usize = 3;

enum Request {
    Move(Direction),
    Undo,
    Restart,
    Quit,
    Redraw,
}

pub fn play(args: &MazePlay) -> Result<Verdict, Error> {
    let input = match &args.file {
        Some(path) => Input::read(path)?,
        None => Input::given("the forest", FOREST),
    };
    let mut maze = load::maze(&input, &args.reader)?;
    let no_terminal = |cause: String| {
        Error::new(
            cause,
            "run it in a terminal, or give the moves to `typewalk maze walk`",
        )
    };
    if !io::stdout().is_terminal() {
        return Err(no_terminal(
            "`maze play` needs a terminal to draw on".into(),
        ));
    }
    let route = steer(&maze, args.ascii)
        .map_err(|error| no_terminal(format!("cannot use the terminal: {error}")))?;

    let moves = counted(route.len(), "move");
    let shortest = maze.solve().map_or(0, |shortest| shortest.len());
    maze.walk(&route);
    if maze.is_escaped() {
        let cookies = picture::draw(&Scene::new(&maze, &[]), Room::of_terminal(), args.ascii);
        console::print(format!(
            "{cookies}\n\nSanta escapes in {moves}; the shortest route has {shortest}\n\
             assert_escapes!(Level, moves!(\"{route}\"));"
        ))?;
    } else {
        console::print(format!("no escape: Santa gives up after {moves}"))?;
    }
    Ok(Verdict::of(maze.is_escaped()))
}

/// Reads keys until Santa is out or the player quits. The route so far is the game's only state, so
/// undoing a move just removes it from the route.
fn steer(maze: &Maze, ascii: bool) -> io::Result<Route> {
    let mut screen = Screen::borrow()?;
    let mut route = Vec::new();
    loop {
        let scene = Scene::new(maze, &route);
        let Some((row, column)) = scene.position else {
            break;
        };
        let status = match scene.report.blocked.first() {
            Some(blocked) => {
                // The blocked move is shown once and then dropped, because a proof does not allow
                // one.
                route.pop();
                blocked.to_string()
            }
            None => format!(
                "row {row}, column {column}, after {}",
                counted(route.len(), "move")
            ),
        };
        let mut room = Room::of_terminal();
        room.height = room.height.saturating_sub(LINES_BELOW_THE_MAZE);
        screen.show(&format!(
            "{}\n\n{status}\n{KEYS}",
            picture::draw(&scene, room, ascii)
        ))?;

        match next_request()? {
            Request::Move(direction) => route.push(direction),
            Request::Undo => drop(route.pop()),
            Request::Restart => route.clear(),
            Request::Quit => break,
            Request::Redraw => {}
        }
    }
    Ok(Route::from_iter(route))
}

fn next_request() -> io::Result<Request> {
    loop {
        let key = match event::read()? {
            // Windows also reports a key when it comes up.
            Event::Key(key) if !key.is_release() => key,
            Event::Resize(..) => return Ok(Request::Redraw),
            _ => continue,
        };
        return Ok(match key.code {
            // In raw mode Ctrl-C is a key like any other, and raises no signal.
            KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => Request::Quit,
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => Request::Quit,
            KeyCode::Char('u' | 'U') | KeyCode::Backspace => Request::Undo,
            KeyCode::Char('r' | 'R') => Request::Restart,
            KeyCode::Up => Request::Move(Direction::Up),
            KeyCode::Down => Request::Move(Direction::Down),
            KeyCode::Left => Request::Move(Direction::Left),
            KeyCode::Right => Request::Move(Direction::Right),
            _ => continue,
        });
    }
}
