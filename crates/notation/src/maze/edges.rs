//! The empty outer rows and columns of a table whose floor is the empty cell.
//!
//! ```text
//! S,,        #,#,#,
//! #,#,       #,S,#,
//! E,,        #,E,#,
//! ```
//!
//! On the left the last column is the only way through. On the right it is a spreadsheet's padding.
//! So an empty line of cells is floor, unless the line next to it is all wall.

use alloc::format;
use alloc::vec::Vec;

use super::{Body, Grid, Tile};
use crate::error::Fault;
use crate::text;

/// The empty lines along one side of a table.
struct Side {
    name: &'static str,
    lines: usize,
    is_floor: bool,
}

/// Adds to `grid` the empty outer rows and columns that count as floor. Before this call, `grid`
/// ends at the last cells that have a symbol.
pub fn add_floor<'a>(
    grid: &mut Grid<'a>,
    body: &Body<'a>,
    separator: char,
) -> Result<(), Fault<'a>> {
    let mut sides = measure(grid, body, separator)?;
    // If one side is floor, so is an empty side that meets it at a corner. Three passes are enough
    // to spread that to all four sides.
    for _ in 0..3 {
        for index in 0..4 {
            let meets_floor = sides[(index + 1) % 4].is_floor || sides[(index + 3) % 4].is_floor;
            sides[index].is_floor |= sides[index].lines > 0 && meets_floor;
        }
    }
    // The empty columns on the left are kept even if they are padding, because column numbers start
    // from them.
    for padding in sides[..3].iter_mut().filter(|side| !side.is_floor) {
        padding.lines = 0;
    }
    let [above, right, below, _] = &sides;
    surround(
        grid,
        (above.lines, right.lines, below.lines),
        text::end(body.text),
    )?;

    let kept = sides.iter().filter(|side| side.lines > 0);
    let names = Vec::from_iter(kept.map(|side| side.name)).join(" and ");
    if !names.is_empty() {
        let taken = format!("the empty cells along the {names} for floor");
        grid.assume(taken, "remove them if they are only padding");
    }
    Ok(())
}

/// The four sides, clockwise from the top. The empty columns on the left are in `grid` already.
fn measure<'a>(grid: &Grid, body: &Body<'a>, separator: char) -> Result<[Side; 4], Fault<'a>> {
    let (rows, columns) = (grid.rows, grid.columns);
    let tile = |row: usize, column: usize| grid.tiles[row * columns + column];
    let is_empty_column = |&column: &usize| {
        (0..rows).all(|row| tile(row, column) == Tile::Alley)
            && grid.start.is_none_or(|start| start % columns != column)
    };
    let left = (0..columns - 1).take_while(is_empty_column).count();
    let is_open_row = |row| (left..columns).any(|column| tile(row, column) != Tile::Tree);
    let is_open_column = |column| (0..rows).any(|row| tile(row, column) != Tile::Tree);

    let kinds = |part| text::lines(part).map(|line| kind(line, body, separator));
    let above = empty_rows(Vec::from_iter(kinds(body.above)).into_iter().rev());
    let below = empty_rows(kinds(body.below));
    let matters = is_open_column(columns - 1) && grid.used.has(' ');
    let right = match empty_columns(body, separator, columns) {
        Err(fault) if matters => return Err(fault),
        counted => counted.unwrap_or(0),
    };

    let side = |name, lines, is_open| Side {
        name,
        lines,
        is_floor: lines > 0 && is_open,
    };
    Ok([
        side("top", above, is_open_row(0)),
        side("right", right, is_open_column(columns - 1)),
        side("bottom", below, is_open_row(rows - 1)),
        side("left", left, is_open_column(left)),
    ])
}

/// Counts the empty cells that every row has after the first `columns`.
fn empty_columns<'a>(body: &Body<'a>, separator: char, columns: usize) -> Result<usize, Fault<'a>> {
    let rows = || body.rows().filter(|row| !row.trim().is_empty());
    let extra_cells = |row: &str| (row.matches(separator).count() + 1).saturating_sub(columns);
    let most_are_longer = 2 * rows().filter(|row| extra_cells(row) > 0).count() > rows().count();
    match rows().find(|row| extra_cells(row) == 0) {
        Some(short) if most_are_longer => {
            let cause =
                "most rows end in an empty cell that this one lacks, so it may be floor or padding";
            let help = "give every row the same number of cells";
            Err(Fault::at(text::end(short), cause, help))
        }
        _ => Ok(rows().map(extra_cells).min().unwrap_or(0)),
    }
}

#[derive(PartialEq)]
enum Line {
    EmptyRow,
    Note,
    Other,
}

fn kind(line: &str, body: &Body, separator: char) -> Line {
    if body.page.is_written(line) {
        Line::Note
    } else if body.page.is_empty(line) && body.dedent(line).contains(separator) {
        Line::EmptyRow
    } else {
        Line::Other
    }
}

/// Counts the empty rows in `lines`, which lead away from the maze. If a note follows them, the
/// last one only separates it from the maze and is not counted.
fn empty_rows(lines: impl Iterator<Item = Line>) -> usize {
    let mut count: usize = 0;
    // The first item is the empty remainder of the maze's own line.
    for line in lines.skip(1) {
        match line {
            Line::EmptyRow => count += 1,
            Line::Note => return count.saturating_sub(1),
            Line::Other => break,
        }
    }
    count
}

/// Rebuilds the grid with the given numbers of empty lines above it, to its right and below it.
fn surround<'a>(
    grid: &mut Grid<'a>,
    (above, right, below): (usize, usize, usize),
    at: &'a str,
) -> Result<(), Fault<'a>> {
    let (tiles, old_columns) = (core::mem::take(&mut grid.tiles), grid.columns);
    let (columns, start) = (old_columns + right, grid.start);
    let empty_rows = |count| core::iter::repeat_n(&[][..], count);
    grid.rows = 0;
    for row in empty_rows(above)
        .chain(tiles.chunks(old_columns))
        .chain(empty_rows(below))
    {
        row.iter().try_for_each(|&tile| grid.push_tile(tile, at))?;
        grid.fill_row(columns, at)?;
        grid.end_row(at)?;
    }
    if let Some(start) = start {
        grid.start = Some((start / old_columns + above) * columns + start % old_columns);
    }
    Ok(())
}
