//! `maze walk` and `maze solve`.

use typewalk::runtime::{Exit, Maze, Route};

use super::scene::Scene;
use super::{load, picture, svg};
use crate::args::{MazeSolve, MazeWalk};
use crate::error::Error;
use crate::input::Input;
use crate::window::Room;
use crate::words::counted;
use crate::{Verdict, console, json};

pub fn walk(args: &MazeWalk) -> Result<Verdict, Error> {
    let route = load::route(&args.moves, &args.file)?;
    let input = Input::read(&args.file)?;
    let maze = load::maze(&input, &args.reader)?;
    let scene = Scene::new(&maze, &route);

    if let Some(path) = &args.output.svg {
        svg::draw(&scene, scene.ending()).save(path, &args.file, &input.name)?;
    }
    if args.output.json {
        json::print(&json::Walk::new(scene.position, &scene.report))?;
    } else {
        let picture = picture::draw(&scene, Room::of_stdout(), args.output.ascii);
        let mut lines = scene.complaints();
        lines.push(scene.ending());
        if args.strict && !scene.is_strict() {
            lines.push("the route fails --strict".into());
        }
        console::print(format!("{picture}\n\n{}", lines.join("\n")))?;
    }
    Ok(Verdict::of(
        scene.is_escaped() && (scene.is_strict() || !args.strict),
    ))
}

pub fn solve(args: &MazeSolve) -> Result<Verdict, Error> {
    let input = Input::read(&args.file)?;
    let maze = load::maze(&input, &args.reader)?;
    let route = maze.solve();
    let scene = || Scene::new(&maze, route.as_deref().unwrap_or_default());
    let summary = summary(&maze, route.as_ref());

    if let Some(path) = &args.output.svg {
        svg::draw(&scene(), summary.clone()).save(path, &args.file, &input.name)?;
    }
    if args.output.json {
        json::print(&json::Solution::new(&maze, route.as_ref()))?;
    } else {
        let picture = picture::draw(&scene(), Room::of_stdout(), args.output.ascii);
        // The route has the last line to itself, for `tail -1` or a double click.
        let letters = route
            .as_ref()
            .map_or(String::new(), |route| format!(":\n{route}"));
        console::print(format!("{picture}\n\n{summary}{letters}"))?;
    }
    Ok(Verdict::of(route.is_some()))
}

/// Describes the result of a search, including whether the way out is a goal or the border.
pub fn summary(maze: &Maze, route: Option<&Route>) -> String {
    let way_out = match maze.exit() {
        Exit::Goal => "to a goal",
        _ => "over the border",
    };
    match route {
        Some(route) => format!("shortest route {way_out}, {}", counted(route.len(), "move")),
        None => format!("no route {way_out}"),
    }
}
