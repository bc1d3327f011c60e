//! The rules of a move.

use alloc::vec::Vec;
use core::fmt;

use super::Maze;
use crate::values::{Barrier, Direction, Exit, Tile};

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// Santa now stands at this (row, column).
    Moved((usize, usize)),
    /// Santa got out.
    Escaped,
    /// Santa stays where he was.
    Blocked(Barrier),
    /// Santa was out already.
    LeftOver,
}

/// A move that left Santa where he was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BlockedMove {
    /// Its place in the route, from 1.
    pub number: usize,
    /// Its direction.
    pub direction: Direction,
    /// Where Santa stood.
    pub from: (usize, usize),
    /// What was in the way.
    pub barrier: Barrier,
}

/// What happened along a route.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct WalkReport {
    /// Every cell that Santa stood on, in order, beginning with his start. The goal that he escapes
    /// by is not included.
    pub path: Vec<(usize, usize)>,
    /// The moves that were blocked.
    pub blocked: Vec<BlockedMove>,
    /// The number of the move that got him out, if one did.
    pub escaped_on: Option<usize>,
    /// How many moves came after the escape.
    pub left_over: usize,
}

impl Maze {
    /// Makes one move. A blocked move, or one after the escape, changes nothing.
    pub fn step(&mut self, direction: Direction) -> Step {
        let step = self
            .position()
            .map_or(Step::LeftOver, |from| self.after(from, direction));
        match step {
            Step::Moved(to) => self.sheet.start = Some(to),
            Step::Escaped => self.turn_into_cookies(),
            Step::Blocked(_) | Step::LeftOver => {}
        }
        step
    }

    /// Makes each move in turn, and reports those that were blocked.
    ///
    /// ```
    /// use typewalk::runtime::{Maze, Route};
    ///
    /// let mut maze: Maze = "####\n#S.#\n..##\n####".parse()?;
    /// let report = maze.walk("UDLL".parse::<Route>()?);
    /// assert_eq!(report.blocked[0].to_string(), "move 1 (Up) is blocked by a tree at row 0, column 1");
    /// assert_eq!(report.escaped_on, Some(4));
    /// # Ok::<(), typewalk::runtime::ReadError>(())
    /// ```
    pub fn walk(&mut self, moves: impl IntoIterator<Item = Direction>) -> WalkReport {
        let mut report = WalkReport {
            path: Vec::from_iter(self.position()),
            ..WalkReport::default()
        };
        for (number, direction) in (1..).zip(moves) {
            match self.step(direction) {
                Step::Moved(to) => report.path.push(to),
                Step::Escaped => report.escaped_on = Some(number),
                Step::Blocked(barrier) => {
                    let stuck = |from| BlockedMove {
                        number,
                        direction,
                        from,
                        barrier,
                    };
                    report.blocked.extend(self.position().map(stuck));
                }
                Step::LeftOver => report.left_over += 1,
            }
        }
        report
    }

    /// What a move from any cell would do.
    pub(super) fn after(&self, from: (usize, usize), direction: Direction) -> Step {
        if self.has_wall(from, direction) {
            return Step::Blocked(Barrier::Wall);
        }
        let to = ahead(from, direction);
        match self.tile(to) {
            Some(Tile::Alley) => Step::Moved(to),
            Some(Tile::Goal) => Step::Escaped,
            Some(_) => Step::Blocked(Barrier::Tree),
            None if self.exit == Exit::Border => Step::Escaped,
            None => Step::Blocked(Barrier::Edge),
        }
    }

    fn turn_into_cookies(&mut self) {
        self.sheet.tiles.fill(Tile::Goal);
        self.sheet.thin_walls.clear();
        self.sheet.start = None;
        self.exit = Exit::Goal;
    }
}

/// The next cell in a direction. A step back from row or column 0 wraps to `usize::MAX`, which is
/// outside every grid.
pub(super) fn ahead((row, column): (usize, usize), direction: Direction) -> (usize, usize) {
    match direction {
        Direction::Up => (row.wrapping_sub(1), column),
        Direction::Down => (row + 1, column),
        Direction::Left => (row, column.wrapping_sub(1)),
        Direction::Right => (row, column + 1),
    }
}

impl fmt::Display for BlockedMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            number,
            direction,
            from,
            barrier,
        } = *self;
        // A tree has a cell of its own. A wall or the edge is named by the cell next to it.
        let (word, (row, column)) = match barrier {
            Barrier::Tree => ("at", ahead(from, direction)),
            Barrier::Wall | Barrier::Edge => ("next to", from),
        };
        write!(f, "move {number} ({direction}) is blocked by {barrier} ")?;
        write!(f, "{word} row {row}, column {column}")
    }
}
