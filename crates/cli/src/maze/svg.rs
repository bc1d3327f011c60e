//! A scene as SVG.

use std::collections::BTreeSet;

use typewalk::runtime::Direction::{self, Down, Left, Right, Up};
use typewalk::runtime::{Barrier, Exit, Maze, Tile};

use super::scene::{Cell, Scene, beside, offset};
use crate::svg::{COLLISION, Canvas, INK, Lines};

const SNOW: &str = "#f1f6f9";
const FOREST: &str = "#1f5c3f";
const ROUTE: &str = "#d32f2f";

const FIRS: &str = r##"<pattern id="firs" width="1" height="1" patternUnits="userSpaceOnUse"><rect width="1" height="1" fill="#1f5c3f"/><path d="M.5.12.7.44H.61L.8.76H.55V.88H.45V.76H.2L.39.44H.3z" fill="#43966a"/></pattern>"##;
const SANTA: &str = r##"<path d="M-.3-.04Q-.32.34 0 .46Q.32.34.3-.04z" fill="#fff" stroke="#78909c" stroke-width=".03"/><ellipse cy=".03" rx=".2" ry=".14" fill="#f6c7a0"/><circle cx="-.08" cy=".04" r=".028"/><circle cx=".08" cy=".04" r=".028"/><path d="M-.29-.12Q-.14-.54.3-.42L.2-.34.29-.12z" fill="#d32f2f"/><g fill="#fff" stroke="#78909c" stroke-width=".03"><rect x="-.33" y="-.16" width=".66" height=".13" rx=".06"/><circle cx=".32" cy="-.38" r=".075"/></g>"##;
const COOKIE: &str = r##"<circle r=".36" fill="#dca45c" stroke="#a8702d" stroke-width=".04"/><path d="M-.14-.15h.01M.13-.12h.01M-.18.1h.01M.03.04h.01M.12.2h.01" stroke="#5d3a1a" stroke-width=".1" stroke-linecap="round"/>"##;

pub fn draw(scene: &Scene, caption: String) -> Canvas {
    let maze = scene.maze;
    let mut canvas = Canvas::new((maze.rows() - 1, maze.columns() - 1), SNOW);
    if canvas.cells_per_square == 1 {
        draw_trees(&mut canvas, maze);
        draw_thin_walls(&mut canvas, maze);
    } else {
        shade(&mut canvas, maze);
    }
    draw_route(&mut canvas, scene);
    draw_goals(&mut canvas, maze);
    if let Some(santa) = scene.santa() {
        canvas.place(SANTA, canvas.square(santa), (0.0, 0.0));
    }
    draw_collisions(&mut canvas, scene);
    canvas.caption(INK, caption);
    canvas
}

/// Row by row.
fn cells(maze: &Maze) -> impl Iterator<Item = Cell> {
    (0..maze.rows()).flat_map(|row| (0..maze.columns()).map(move |column| (row, column)))
}

fn cells_with(maze: &Maze, tile: Tile) -> impl Iterator<Item = Cell> {
    cells(maze).filter(move |&at| maze.tile(at) == Some(tile))
}

fn draw_trees(canvas: &mut Canvas, maze: &Maze) {
    let paint = if canvas.is_roomy() {
        canvas.add(FIRS);
        "url(#firs)"
    } else {
        FOREST
    };
    canvas.fill(cells_with(maze, Tile::Tree), &format!(r#"fill="{paint}""#));
}

fn draw_thin_walls(canvas: &mut Canvas, maze: &Maze) {
    let mut walls = Lines::default();
    for at @ (top, left) in cells(maze) {
        let (bottom, right) = (top + 1, left + 1);
        for (side, from, to) in [
            (Up, (top, left), (top, right)),
            (Down, (bottom, left), (bottom, right)),
            (Left, (top, left), (bottom, left)),
            (Right, (top, right), (bottom, right)),
        ] {
            if maze.has_wall(at, side) {
                walls.join(from, to);
            }
        }
    }
    canvas.rule(&walls, FOREST, 0.14);
}

/// Draws an overview, in which several cells share a square. The more walls those cells have, the
/// darker the square is.
fn shade(canvas: &mut Canvas, maze: &Maze) {
    const SHADES: usize = 4;
    let columns = canvas.columns;
    // For each square, this counts the closed sides of its cells, and all the sides of its cells.
    let mut sides = vec![(0, 0); canvas.rows * columns];
    for at in cells(maze) {
        let is_closed =
            |&side: &Direction| maze.tile(at) == Some(Tile::Tree) || maze.has_wall(at, side);
        let (row, column) = canvas.square(at);
        let (closed, all) = &mut sides[row * columns + column];
        *closed += Direction::ALL.into_iter().filter(is_closed).count();
        *all += Direction::ALL.len();
    }
    for shade in 1..=SHADES {
        let squares = (sides.iter().enumerate())
            .filter(|&(_, &(closed, all))| (closed * SHADES + all / 2) / all == shade)
            .map(|(index, _)| (index / columns, index % columns));
        let opacity = shade as f64 / SHADES as f64;
        canvas.fill(
            squares,
            &format!(r#"fill="{FOREST}" opacity="{}""#, opacity * opacity),
        );
    }
}

fn draw_route(canvas: &mut Canvas, scene: &Scene) {
    let path = &scene.report.path;
    let mut route = Lines::default();
    for step in path.windows(2) {
        route.join(canvas.square(step[0]), canvas.square(step[1]));
    }
    let escape = path.last().copied().zip(scene.last_move);
    match escape {
        Some((last, side)) if scene.maze.exit() == Exit::Goal => {
            let goal = beside(last, side).unwrap_or(last);
            route.join(canvas.square(last), canvas.square(goal));
        }
        Some((last, side)) => {
            // The way out has no cell, so an arrow points into the margin.
            let degrees = match side {
                Right => 0,
                Down => 90,
                Left => 180,
                Up => 270,
            };
            let arrow = format!(
                r#"<path d="M0-.1H.5V-.26L.9 0 .5.26V.1H0z" fill="{ROUTE}" transform="rotate({degrees})"/>"#
            );
            canvas.place(&arrow, canvas.square(last), (0.0, 0.0));
        }
        None => {}
    }
    canvas.trace(&route, ROUTE);
}

fn draw_goals(canvas: &mut Canvas, maze: &Maze) {
    let goals = BTreeSet::from_iter(cells_with(maze, Tile::Goal).map(|at| canvas.square(at)));
    canvas.place_all(COOKIE, goals, "#dca45c");
}

fn draw_collisions(canvas: &mut Canvas, scene: &Scene) {
    let mut drawn = BTreeSet::new();
    for blocked in &scene.report.blocked {
        let (square, (down, right)) = (canvas.square(blocked.from), offset(blocked.direction));
        // A tree fills the next cell. A thin wall or the edge is half a cell away.
        let distance = if blocked.barrier == Barrier::Tree {
            0.9
        } else {
            0.5
        };
        if drawn.insert((square, blocked.direction)) {
            canvas.place(
                COLLISION,
                square,
                (distance * f64::from(down), distance * f64::from(right)),
            );
        }
    }
}
