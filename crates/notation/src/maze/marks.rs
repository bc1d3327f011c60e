//! Places the start and the goals. This is the last step, in which the options override the text.

use alloc::format;

use super::legend::Role;
use super::{Exit, Grid, Options, Sheet, Tile, grid, walls};
use crate::error::Fault;

const HOW_TO_START: &str =
    "give {start} a floor cell; rows and columns count from 0 at the top left";
const HOW_TO_AIM: &str = "give {goal} a floor cell; rows and columns count from 0 at the top left";

pub fn settle<'a>(grid: Grid<'a>, options: &Options) -> Result<Sheet, Fault<'a>> {
    let is_escaped = options.start.is_none()
        && grid.used.symbols().eq(['🍪'])
        && grid.tiles.iter().all(|&tile| tile == Tile::Goal);
    let start = if is_escaped {
        None
    } else {
        Some(find_start(&grid, options)?)
    };
    let other_reading = walls::other_reading(&grid);
    let mut sheet = Sheet {
        rows: grid.rows,
        columns: grid.columns,
        tiles: grid.tiles,
        thin_walls: grid.thin_walls,
        start,
    };
    if is_escaped || sheet.thin_walls.iter().all(|&sides| sides == [false; 4]) {
        sheet.thin_walls = Default::default();
    }
    if let Some(start) = start {
        place_goals(&mut sheet, options, other_reading)?;
        let index = open_cell(&sheet, start, "start", HOW_TO_START, other_reading)?;
        if sheet.tiles[index] == Tile::Goal {
            let (row, column) = start;
            let cause = format!("the start at row {row}, column {column} is on a goal");
            return Err(Fault::general(
                cause,
                "move one of them with {start} or {goal}",
            ));
        }
    }
    Ok(sheet)
}

fn find_start<'a>(grid: &Grid<'a>, options: &Options) -> Result<(usize, usize), Fault<'a>> {
    if let Some(start) = options.start {
        return Ok(start);
    }
    let Some(index) = grid.start else {
        let help = if grid.legend.role('S') == Some(Role::Start) {
            "name the cell with {start}, mark it with `S`, or name its symbol with {starts}"
        } else {
            "name the cell with {start}"
        };
        return Err(Fault::general("the maze has no start", help));
    };
    let (row, column) = (index / grid.columns, index % grid.columns);
    if let Some((symbol, at)) = grid.second_start {
        let symbol = grid.legend.words.quote(symbol);
        let cause =
            format!("{symbol} is a second start, after the one at row {row}, column {column}");
        let help = "keep one start, choose a cell with {start}, or say what each symbol is with \
                    {starts}, {goals}, {floors} or {walls}";
        return Err(Fault::at(at, cause, help));
    }
    Ok((row, column))
}

fn place_goals(
    sheet: &mut Sheet,
    options: &Options,
    other_reading: Option<&'static str>,
) -> Result<(), Fault<'static>> {
    let by_border = options.exit == Some(Exit::Border);
    let has_own_goals = !options.goals.is_empty();
    if by_border && has_own_goals {
        let cause = "a goal is given, but the exit is the border";
        return Err(Fault::general(cause, "leave out either {goal} or {exit}"));
    }
    if by_border || has_own_goals {
        for tile in sheet.tiles.iter_mut().filter(|tile| **tile == Tile::Goal) {
            *tile = Tile::Alley;
        }
    }
    for &goal in &options.goals {
        let index = open_cell(sheet, goal, "goal", HOW_TO_AIM, other_reading)?;
        sheet.tiles[index] = Tile::Goal;
    }
    if options.exit == Some(Exit::Goal) && !sheet.tiles.contains(&Tile::Goal) {
        let help = "name a cell with {goal}, mark one with `E`, or leave out {exit}";
        return Err(Fault::general(
            "the exit is a goal, but the maze has none",
            help,
        ));
    }
    Ok(())
}

/// The index of the cell for a start or a goal. It is an error if that cell is a wall or outside
/// the maze.
fn open_cell(
    sheet: &Sheet,
    (row, column): (usize, usize),
    mark: &str,
    mut help: &'static str,
    other_reading: Option<&'static str>,
) -> Result<usize, Fault<'static>> {
    let problem = if row >= sheet.rows || column >= sheet.columns {
        let size = grid::spell_size(sheet.rows, sheet.columns);
        format!("outside the maze, which has {size}")
    } else if sheet.tiles[row * sheet.columns + column] == Tile::Tree {
        help = other_reading.unwrap_or(help);
        "on a wall".into()
    } else {
        return Ok(row * sheet.columns + column);
    };
    let cause = format!("the {mark} at row {row}, column {column} is {problem}");
    Err(Fault::general(cause, help))
}
