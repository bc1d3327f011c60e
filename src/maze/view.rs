//! A maze, read back from its type.

use typenum::U0;

use super::Maze;
use crate::engine::cell::Cell;
use crate::engine::grid::CellAt;
use crate::engine::position::Point;
use crate::engine::trie::Trie;
use crate::report::GridView;
use crate::values::{Direction, Square, Tile};

/// A [`Maze`] as a constant.
#[derive(Clone, Copy)]
pub struct MazeView {
    pub(crate) rows: i64,
    pub(crate) columns: i64,
    pub(crate) grid: &'static GridView,
    pub(crate) santa: Option<Point>,
    pub(crate) has_goals: bool,
    pub(crate) has_thin_walls: bool,
}

impl MazeView {
    pub(super) const fn of<M: Maze>(has_goals: bool) -> Self {
        Self {
            rows: M::ROWS as i64,
            columns: M::COLUMNS as i64,
            grid: <M::Grid>::VIEW,
            santa: match M::POSITION {
                Some((row, column)) => Some((row as i64, column as i64)),
                None => None,
            },
            has_goals,
            has_thin_walls: <CellAt<M::Grid, U0, U0>>::IS_WALLED,
        }
    }

    pub(crate) const fn contains(&self, (row, column): Point) -> bool {
        0 <= row && row < self.rows && 0 <= column && column < self.columns
    }

    /// The cell at `point`, or `None` off the grid. An escaped maze is cookies all over.
    pub(crate) const fn square(&self, point: Point) -> Option<Square> {
        match self.santa {
            None if self.contains(point) => Some(Square::open(Tile::Goal)),
            _ => self.grid.at(point),
        }
    }

    #[cfg(feature = "alloc")]
    pub(super) fn to_runtime(self) -> crate::runtime::Maze {
        let cells =
            (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| (row, column)));
        let squares = cells.filter_map(|cell| self.square(cell)).collect();
        let santa = self
            .santa
            .map(|(row, column)| (row as usize, column as usize));
        crate::runtime::Maze::new(self.columns as usize, squares, santa)
    }

    /// Whether a wall stands on the `side` of the cell at `point`.
    pub(super) const fn has_wall(&self, point: Point, side: Direction) -> bool {
        matches!(self.square(point), Some(square) if square.walls[side as usize])
    }
}
