//! A maze, drawn for an error.

use super::view::MazeView;
use crate::engine::position::Point;
use crate::report::{Dots, GridView, PathView, Span, Text, Window, is_at};
use crate::values::{Direction, Square};

// The most (rows, columns) that a picture shows. Two pictures must fit an error of 60 lines.
const WHOLE: (i64, i64) = (21, 33);
/// A maze that is cropped anyway is cropped tighter, as each cell drawn costs compile time.
const CROPPED: (i64, i64) = (15, 25);
/// Thin walls take two lines and three characters a cell.
const THIN_WALLED: (i64, i64) = (10, 20);

/// What a picture shows besides the maze.
pub struct Picture<'a> {
    pub maze: &'a MazeView,
    pub santa: Option<Point>,
    pub path: &'a PathView,
    /// More cells to mark as the path is marked.
    pub region: Option<&'a GridView>,
    /// The cell that a move ran into.
    pub crash: Option<Point>,
    /// The side of Santa's cell with a thin wall that he ran into.
    pub wall_hit: Option<Direction>,
    /// Where he was expected.
    pub target: Option<Point>,
}

impl<'a> Picture<'a> {
    pub const fn of(maze: &'a MazeView) -> Self {
        let path = &PathView::Points(&[]);
        Self {
            maze,
            santa: maze.santa,
            path,
            region: None,
            crash: None,
            wall_hit: None,
            target: None,
        }
    }

    /// Draws the maze, or the part around `focus` if the whole would not fit a terminal.
    pub const fn draw(&self, text: &mut Text, focus: Point) {
        let has_thin_walls = self.maze.has_thin_walls;
        let fits = self.maze.rows <= WHOLE.0 && self.maze.columns <= WHOLE.1;
        let (rows, columns) = match (has_thin_walls, fits || self.region.is_some()) {
            (true, _) => THIN_WALLED,
            (false, true) => WHOLE,
            (false, false) => CROPPED,
        };
        let window = Window {
            rows: Span::around(focus.0, self.maze.rows, rows),
            columns: Span::around(focus.1, self.maze.columns, columns),
        };
        let mut dots = Dots::none(window);
        dots.add_path(self.path, false);
        if let Some(region) = self.region {
            dots.add_region(region);
        }
        if has_thin_walls {
            self.draw_walls(text, window, &dots);
        } else {
            self.draw_tiles(text, window, &dots);
        }
        if !window.is_whole() {
            text.line()
                .say("    (part of ")
                .count(self.maze.rows, "row")
                .say(" and ");
            text.count(self.maze.columns, "column").say(")");
        }
    }

    const fn draw_tiles(&self, text: &mut Text, window: Window, dots: &Dots) {
        window.ruler(text, 0, 2);
        let mut row = window.rows.first;
        while row <= window.rows.last {
            window.gutter(text.line(), row);
            self.draw_row(text, row, window.columns, dots.row(row));
            row += 1;
        }
    }

    /// Each row of cells has a line of walls above it, and the last has one below as well.
    const fn draw_walls(&self, text: &mut Text, window: Window, dots: &Dots) {
        window.ruler(text, 1, 3);
        let mut row = window.rows.first;
        loop {
            window.gutter(text.line(), -1);
            let mut column = window.columns.first;
            while column <= window.columns.last {
                let wall = self.wall((row - 1, column), (row, column), ["  ", "--", "💥"]);
                text.say(self.post((row, column))).say(wall);
                column += 1;
            }
            text.say(self.post((row, column)));
            if row > window.rows.last {
                break;
            }

            window.gutter(text.line(), row);
            let mut column = window.columns.first;
            loop {
                text.say(self.wall((row, column - 1), (row, column), [" ", "|", "X"]));
                if column > window.columns.last {
                    break;
                }
                let dot = dots.row(row) >> (column - window.columns.first);
                self.draw_row(text, row, Span::only(column, self.maze.columns), dot);
                column += 1;
            }
            row += 1;
        }
    }

    /// The post at the top left of a cell.
    const fn post(&self, (row, column): Point) -> &'static str {
        let is_inside =
            0 <= row && row <= self.maze.rows && 0 <= column && column <= self.maze.columns;
        if is_inside { "+" } else { " " }
    }

    /// What stands between a cell and the one below it or to its right.
    const fn wall(&self, before: Point, after: Point, [open, shut, hit]: [&'a str; 3]) -> &'a str {
        let (onwards, back) = if before.0 == after.0 {
            (Direction::Right, Direction::Left)
        } else {
            (Direction::Down, Direction::Up)
        };
        if self.ran_into(before, onwards) || self.ran_into(after, back) {
            hit
        } else if self.maze.has_wall(before, onwards) || self.maze.has_wall(after, back) {
            shut
        } else {
            open
        }
    }

    const fn ran_into(&self, point: Point, side: Direction) -> bool {
        matches!(self.wall_hit, Some(hit) if hit as u8 == side as u8 && is_at(self.santa, point))
    }

    /// `dots` has the first column in its lowest bit. Every glyph is two columns wide in a terminal.
    const fn draw_row(&self, text: &mut Text, row: i64, columns: Span, mut dots: u64) {
        let crash = column_in(self.crash, row);
        let (santa, target) = (column_in(self.santa, row), column_in(self.target, row));
        let (mut column, mut cells) = (columns.first, [0; 8]);
        while column <= columns.last {
            // Const evaluation is slow enough that a lookup for each cell would show.
            let digit = (column & 7) as usize;
            if digit == 0 || column == columns.first {
                cells = self.maze.grid.strip((row, column));
            }
            text.say(match cells[digit] & Square::TILE_BITS {
                _ if column == crash => "💥",
                _ if column == santa => "🎅",
                _ if column == target => "🎯",
                Square::TREE => "🎄",
                Square::GOAL => "🍪",
                Square::ALLEY if dots & 1 == 1 => "· ",
                0 if self.maze.santa.is_none() => "🍪",
                _ => "  ",
            });
            dots >>= 1;
            column += 1;
        }
    }
}

/// The column of `mark` if it is in `row`, and otherwise one that no picture has.
const fn column_in(mark: Option<Point>, row: i64) -> i64 {
    match mark {
        Some((its_row, column)) if its_row == row => column,
        _ => i64::MIN,
    }
}
