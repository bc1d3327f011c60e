//! A maze and the result of walking a route through it. The messages, the terminal picture and the
//! SVG are all made from this.

use typewalk::runtime::{Direction, Maze, WalkReport};

use crate::console;
use crate::words::counted;

/// A (row, column) of the maze.
pub type Cell = (usize, usize);

pub struct Scene<'a> {
    /// The maze before the walk. After an escape there would be only cookies to draw.
    pub maze: &'a Maze,
    pub report: WalkReport,
    /// Where Santa stands at the end, unless he is out.
    pub position: Option<Cell>,
    /// The move that got him out.
    pub last_move: Option<Direction>,
}

impl<'a> Scene<'a> {
    pub fn new(maze: &'a Maze, route: &[Direction]) -> Self {
        let mut walked = maze.clone();
        let report = walked.walk(route.iter().copied());
        Self {
            maze,
            position: walked.position(),
            last_move: report.escaped_on.map(|number| route[number - 1]),
            report,
        }
    }

    /// Where to draw Santa. If he has escaped, he is drawn at the start of his route.
    pub fn santa(&self) -> Option<Cell> {
        self.position.or(self.maze.position())
    }

    pub fn is_escaped(&self) -> bool {
        self.position.is_none()
    }

    /// Whether no move was blocked or came after the escape, as a proof requires.
    pub fn is_strict(&self) -> bool {
        self.report.blocked.is_empty() && self.report.left_over == 0
    }

    /// Describes the moves that were blocked or came after the escape.
    pub fn complaints(&self) -> Vec<String> {
        let mut lines = console::first_few(self.report.blocked.iter(), ToString::to_string);
        if self.report.left_over > 0 {
            let moves = counted(self.report.left_over, "move");
            lines.push(format!("the route has {moves} after the escape"));
        }
        lines
    }

    /// How the walk ends.
    pub fn ending(&self) -> String {
        match (self.position, self.report.escaped_on) {
            (Some((row, column)), _) => {
                format!("no escape: Santa ends at row {row}, column {column}")
            }
            (None, Some(number)) => format!("Santa escapes on move {number}"),
            (None, None) => "Santa is out already".into(),
        }
    }
}

/// The cell on one side of `cell`, unless it would be before row or column 0.
pub fn beside((row, column): Cell, side: Direction) -> Option<Cell> {
    let (down, right) = offset(side);
    (row.checked_add_signed(down.into())).zip(column.checked_add_signed(right.into()))
}

/// The step towards `side` in a picture, as (down, right).
pub fn offset(side: Direction) -> (i8, i8) {
    match side {
        Direction::Up => (-1, 0),
        Direction::Down => (1, 0),
        Direction::Left => (0, -1),
        Direction::Right => (0, 1),
    }
}
