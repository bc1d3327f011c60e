//! A maze and what can be asked of it.

use alloc::vec::Vec;

use crate::values::{Direction, Exit, Square, Tile};

/// A maze with Santa in it, or the cookies that it becomes once he is out.
///
/// Positions are (row, column), from 0 at the top left. It parses from every form in the manual's
/// page on formats, and prints in one that parses back.
///
/// ```
/// use typewalk::runtime::{Direction, Maze};
///
/// let mut maze: Maze = "####\n#S.#\n..##\n####".parse()?;
/// maze.step(Direction::Down);
/// assert_eq!(maze.position(), Some((2, 1)));
/// assert_eq!(maze.to_string(), "####\n#..#\n.S##\n####");
/// # Ok::<(), typewalk::runtime::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    pub(super) rows: usize,
    pub(super) columns: usize,
    /// Packed [`Square`]s, row after row.
    pub(super) squares: Vec<u8>,
    pub(super) exit: Exit,
    pub(super) santa: Option<(usize, usize)>,
}

impl Maze {
    pub(crate) fn new(columns: usize, squares: Vec<Square>, santa: Option<(usize, usize)>) -> Self {
        let has_goal = squares.iter().any(|square| square.tile == Tile::Goal);
        let exit = if has_goal { Exit::Goal } else { Exit::Border };
        Self {
            rows: squares.len() / columns,
            columns,
            squares: squares.into_iter().map(Square::pack).collect(),
            exit,
            santa,
        }
    }

    /// The height, in cells.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width, in cells.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Where Santa stands, or `None` once he has escaped.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.santa
    }

    /// Whether the maze has turned into cookies.
    pub fn is_escaped(&self) -> bool {
        self.santa.is_none()
    }

    /// The way out: a goal if the maze has any, and otherwise the border.
    pub fn exit(&self) -> Exit {
        self.exit
    }

    /// What a cell holds, or `None` outside the grid. Santa stands on an alley.
    pub fn tile(&self, at: (usize, usize)) -> Option<Tile> {
        self.square(at).map(|square| square.tile)
    }

    /// Whether a cell has a thin wall on the given side.
    pub fn has_wall(&self, at: (usize, usize), side: Direction) -> bool {
        self.square(at)
            .is_some_and(|square| square.walls[side as usize])
    }

    /// Whether any cell has a thin wall.
    pub fn has_thin_walls(&self) -> bool {
        self.squares().any(|square| square.walls.contains(&true))
    }

    fn square(&self, at @ (row, column): (usize, usize)) -> Option<Square> {
        let is_inside = row < self.rows && column < self.columns;
        is_inside.then(|| Square::unpack(self.squares[self.index(at)]))?
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        self.squares.iter().copied().filter_map(Square::unpack)
    }

    pub(super) fn index(&self, (row, column): (usize, usize)) -> usize {
        row * self.columns + column
    }
}
