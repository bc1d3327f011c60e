//! A maze, read back from its type.

use super::board::{Board, Start};
use super::walk::{IsBorderOpen, IsOut};
use crate::engine::boolean::Bool;
use crate::engine::grid::TreeOf;
use crate::engine::grid_view::{Fill, GridView};
use crate::engine::number::Number;
use crate::engine::position::{Point, Position};
use crate::engine::quadtree::Quadtree;
use crate::values::{Direction, Tile};

/// A [`Maze`](super::Maze) as a constant.
#[derive(Clone, Copy)]
pub struct MazeView {
    pub(crate) rows: i64,
    pub(crate) columns: i64,
    pub(crate) grid: &'static GridView,
    /// Santa's position, or `None` in an escaped maze.
    pub(crate) santa: Option<Point>,
    pub(crate) has_goals: bool,
}

impl MazeView {
    pub(crate) const fn of<M: Board>() -> Self {
        Self {
            rows: M::RowCount::VALUE,
            columns: M::ColumnCount::VALUE,
            grid: <TreeOf<M::Grid>>::VIEW,
            santa: Self::santa_in::<M>(),
            has_goals: !<IsBorderOpen<M::Exit>>::VALUE,
        }
    }

    pub(super) const fn santa_in<M: Board>() -> Option<Point> {
        if <IsOut<Start<M>>>::VALUE {
            None
        } else {
            Some(M::Santa::POINT)
        }
    }

    pub(crate) const fn contains(&self, (row, column): Point) -> bool {
        0 <= row && row < self.rows && 0 <= column && column < self.columns
    }

    /// Whether a thin wall stands on the `side` of the cell at `point`.
    pub(crate) const fn has_wall(&self, point: Point, side: Direction) -> bool {
        self.grid.at(point).sides[side as usize]
    }

    /// What the cell at `point` holds. An escaped maze is cookies all over.
    pub(crate) fn tile(&self, point: Point) -> Tile {
        match (self.santa, self.grid.at(point).fill) {
            (None, _) | (_, Fill::Marked) => Tile::Goal,
            (_, Fill::Open) => Tile::Alley,
            (_, Fill::Solid | Fill::Empty) => Tile::Tree,
        }
    }

    #[cfg(feature = "alloc")]
    pub(super) fn to_runtime(self) -> crate::runtime::Maze {
        let cells =
            (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| (row, column)));
        let walled = cells.clone().filter(|_| self.grid.has_sides);
        crate::runtime::Maze::new(typewalk_notation::maze::Sheet {
            rows: self.rows as usize,
            columns: self.columns as usize,
            tiles: cells.map(|cell| self.tile(cell)).collect(),
            thin_walls: walled.map(|cell| self.grid.at(cell).sides).collect(),
            start: self
                .santa
                .map(|(row, column)| (row as usize, column as usize)),
        })
    }
}
