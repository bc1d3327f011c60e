//! The cells that a picture marks: a path, or a region.

use super::{GridView, Window};
use crate::engine::position::Point;

/// [`Footprints`](crate::engine::retrace::Footprints) as a value.
pub enum PathView {
    Points(&'static [Point]),
    Legs(&'static PathView, &'static PathView),
}

/// The marked cells of a window.
pub struct Dots {
    window: Window,
    /// One bit for each column.
    rows: [u64; 32],
}

impl Dots {
    pub const fn none(window: Window) -> Self {
        Self {
            window,
            rows: [0; 32],
        }
    }

    /// The marks in a row of the window, with its first column in the lowest bit.
    pub const fn row(&self, row: i64) -> u64 {
        self.rows[(row - self.window.rows.first) as usize]
    }

    /// Marks a path. A rover's positions have their column first, and so are `turned`.
    pub const fn add_path(&mut self, path: &PathView, turned: bool) {
        match *path {
            PathView::Points(mut points) => {
                while let [(first, second), rest @ ..] = points {
                    self.add(if turned {
                        (*second, *first)
                    } else {
                        (*first, *second)
                    });
                    points = rest;
                }
            }
            PathView::Legs(earlier, later) => {
                self.add_path(earlier, turned);
                self.add_path(later, turned);
            }
        }
    }

    /// Marks each cell that a grid holds.
    pub const fn add_region(&mut self, region: &GridView) {
        let Window { rows, columns } = self.window;
        let mut row = rows.first;
        while row <= rows.last {
            let mut column = columns.first;
            while column <= columns.last {
                if region.at((row, column)).is_some() {
                    self.add((row, column));
                }
                column += 1;
            }
            row += 1;
        }
    }

    const fn add(&mut self, (row, column): Point) {
        let Window { rows, columns } = &self.window;
        if rows.first <= row
            && row <= rows.last
            && columns.first <= column
            && column <= columns.last
        {
            self.rows[(row - rows.first) as usize] |= 1 << (column - columns.first);
        }
    }
}
