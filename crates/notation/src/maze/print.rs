//! Prints a sheet as text.

use core::fmt::{self, Display, Formatter};

use typewalk_values::text::MazeText;

use super::Sheet;

impl Display for Sheet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let index = |row, column| row * self.columns + column;
        let text = MazeText {
            rows: self.rows,
            columns: self.columns,
            santa: self.start,
            tile: &|row, column| self.tiles[index(row, column)],
            has_thin_walls: !self.thin_walls.is_empty(),
            has_wall: &|row, column, side| self.thin_walls[index(row, column)][side as usize],
        };
        text.fmt(f)
    }
}
