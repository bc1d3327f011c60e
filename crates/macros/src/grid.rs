//! Writes a grid as a type: a quadtree, and its depth.

use typewalk_notation::maze::Sheet;
use typewalk_values::Tile;

use crate::spell::{Type, boolean, generic, name};
use crate::tables::block_name;

/// The grid of a maze.
pub fn of_maze(sheet: &Sheet) -> Type {
    let last = sheet.rows.max(sheet.columns) - 1;
    grid(last as u32, |levels| dense(sheet, (0, 0), 1 << levels))
}

/// The smallest grid that has room for coordinates up to `last`, with a solid cell at each
/// obstacle. The order of the obstacles, and any duplicates, do not affect the type.
pub fn of_obstacles(obstacles: Vec<(u32, u32)>, last: u32) -> Type {
    grid(last, |levels| sparse(obstacles, levels))
}

/// Calls `tree` with the number of levels that the quadtree needs. The lowest two levels make up a
/// block of 4 × 4 cells, and do not count towards the depth.
fn grid(last: u32, tree: impl FnOnce(u32) -> Type) -> Type {
    let levels = last.max(3).ilog2() + 1;
    let top = name(if levels % 2 == 0 { "Depth0" } else { "Depth1" });
    let depth = (1..levels / 2).fold(top, |above, _| generic("Deeper", [above]));
    generic("Square", [depth, tree(levels)])
}

/// The square of a maze that is `side` cells wide, and has its top-left cell at (`row`, `column`).
fn dense(sheet: &Sheet, (row, column): (usize, usize), side: usize) -> Type {
    if row >= sheet.rows || column >= sheet.columns {
        return name("Empty");
    } else if side > 1 {
        let (lower, right) = (row + side / 2, column + side / 2);
        let corners = [(row, column), (row, right), (lower, column), (lower, right)];
        return fork(corners.map(|corner| dense(sheet, corner, side / 2)));
    }
    let index = row * sheet.columns + column;
    let cell = name(match sheet.tiles[index] {
        Tile::Alley => "Open",
        Tile::Goal => "Marked",
        _ => "Solid",
    });
    match sheet.thin_walls.get(index) {
        None | Some([false, false, false, false]) => cell,
        Some(walls) => generic("Sided", [&[cell][..], &walls.map(boolean)].concat()),
    }
}

/// The square that holds the `obstacles`, with this many levels below it.
fn sparse(obstacles: Vec<(u32, u32)>, levels: u32) -> Type {
    if obstacles.is_empty() {
        return name("Empty");
    }
    let Some(bit) = levels.checked_sub(1) else {
        return name("Solid");
    };
    let mut quarters = [const { Vec::new() }; 4];
    for (x, y) in obstacles {
        quarters[(2 * (x >> bit & 1) + (y >> bit & 1)) as usize].push((x, y));
    }
    fork(quarters.map(|inside| sparse(inside, bit)))
}

/// Four quarters, as a block's unit struct if they are cells that have one, or else as a tuple.
fn fork(quarters: [Type; 4]) -> Type {
    block_name(&quarters).map_or_else(|| Type::Tuple(quarters.into()), name)
}
