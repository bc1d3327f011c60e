//! Prints a sheet as text. No line is blank or ends in a space, so no editor can trim a cell away.

use alloc::string::String;
use core::fmt::{self, Display, Formatter, Write};

use typewalk_values::Direction::{self, Down, Left, Right, Up};

use super::{Sheet, Tile};

impl Display for Sheet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.start.is_some() && !self.thin_walls.is_empty() {
            return self.write_thin_walls(f);
        }
        for row in 0..self.rows {
            if row > 0 {
                f.write_char('\n')?;
            }
            (0..self.columns).try_for_each(|column| f.write_char(self.symbol(row, column)))?;
        }
        Ok(())
    }
}

impl Sheet {
    fn symbol(&self, row: usize, column: usize) -> char {
        match self.tiles[row * self.columns + column] {
            _ if self.start.is_none() => '🍪',
            _ if self.start == Some((row, column)) => 'S',
            Tile::Alley => '.',
            Tile::Goal => 'E',
            _ => '#',
        }
    }

    fn write_thin_walls(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let bar = |is_wall| if is_wall { '|' } else { ' ' };
        for (row, cells) in self.thin_walls.chunks(self.columns).enumerate() {
            if row == 0 {
                write_posts(f, cells, Up)?;
            }
            let mut line = String::from(bar(cells[0][Left as usize]));
            for (column, sides) in cells.iter().enumerate() {
                line.extend([
                    ' ',
                    self.symbol(row, column),
                    ' ',
                    bar(sides[Right as usize]),
                ]);
            }
            // Dots clutter the picture, so they stay only in a row that has nothing else.
            if line.contains(|c| c != ' ' && c != '.') {
                line = line.replace('.', " ");
            }
            write!(f, "\n{}\n", line.trim_end())?;
            write_posts(f, cells, Down)?;
        }
        Ok(())
    }
}

fn write_posts(f: &mut Formatter<'_>, cells: &[[bool; 4]], side: Direction) -> fmt::Result {
    f.write_char('+')?;
    cells
        .iter()
        .try_for_each(|sides| f.write_str(if sides[side as usize] { "---+" } else { "   +" }))
}
