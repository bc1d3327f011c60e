//! The forest of Advent of TypeScript 2023, day 24, with its way out proved at build time.
//!
//! Put a tree in Santa's way in `forest.txt`, or change the route, and this no longer builds.

use typewalk::maze::Walk;
use typewalk::prelude::*;
use typewalk::runtime::{self, Tile};

type Forest = include_maze!("examples/forest.txt");
type Way = moves!("4 down, 2 left, up, 3 left, down, 2 left");

assert_escapes!(Forest, Way);

fn main() {
    println!("{}", picture(&Forest::to_runtime()));
    println!("The compiler has proved this way out: {}", Way::default());
    println!("Once Santa is out, the forest turns into cookies:\n");
    print!("{}", picture(&Walk::<Forest, Way>::to_runtime()));
}

fn picture(maze: &runtime::Maze) -> String {
    let glyph = |cell| match maze.tile(cell) {
        _ if maze.position() == Some(cell) => "🎅",
        Some(Tile::Tree) => "🎄",
        Some(Tile::Goal) => "🍪",
        _ => "  ",
    };
    let line = |row| {
        (0..maze.columns())
            .map(move |column| glyph((row, column)))
            .chain(["\n"])
    };
    (0..maze.rows()).flat_map(line).collect()
}
