//! A breadth-first search for a shortest route.

use alloc::vec;

use super::{Maze, Route, Step};
use crate::values::{Direction, Square};

impl Maze {
    /// A shortest route out, or `None` if the maze is sealed.
    ///
    /// Ties break in the order Up, Down, Left, Right, so this is the route that
    /// [`Solve`](crate::maze::Solve) finds. An escaped maze needs the empty route.
    ///
    /// ```
    /// let maze: typewalk::runtime::Maze = "S..\n.#.\n..E".parse()?;
    /// assert_eq!(maze.solve().unwrap().to_string(), "DDRR");
    /// # Ok::<(), typewalk::runtime::ReadError>(())
    /// ```
    pub fn solve(&self) -> Option<Route> {
        let Some(start) = self.santa else {
            return Some(Route::default());
        };
        let start = self.index(start);
        let width = self.columns as isize;
        let strides = [-width, width, -1, 1];

        // A copy of the grid in which a tree grows on each cell that has been reached. The tree's
        // spare bits hold the move that reached it.
        let mut unseen = self.squares.clone();
        unseen[start] = Square::TREE;
        // No maze has as many cells as a `u32` can count.
        let mut queue = vec![start as u32; 4];
        let (mut next, mut end) = (0, 1);

        while next < end {
            let from = queue[next] as usize;
            next += 1;
            if queue.len() < end + 4 {
                queue.resize(2 * end + 4, 0);
            }
            let at = (from / self.columns, from % self.columns);
            let is_plain = self.is_plain(at);
            for (direction, stride) in Direction::ALL.into_iter().zip(strides) {
                let to = from.wrapping_add_signed(stride);
                // From most cells, only a goal calls for the full rules.
                if !is_plain || unseen[to] & Square::TILE_BITS == Square::GOAL {
                    match self.after(at, direction) {
                        Step::Moved(_) => {}
                        Step::Escaped => {
                            return Some(way(&unseen, strides, start, from, direction));
                        }
                        _ => continue,
                    }
                }
                // Whether a cell is new is too hard for a processor to predict, so there is no
                // branch on it: the cell is always written to the queue, and only kept if it is new.
                let is_new = unseen[to] & Square::TILE_BITS == Square::ALLEY;
                let reached = Square::TREE | (direction as u8) << 2;
                unseen[to] = if is_new { reached } else { unseen[to] };
                queue[end] = to as u32;
                end += usize::from(is_new);
            }
        }
        None
    }

    /// Whether a cell has no thin wall and is not on the border.
    fn is_plain(&self, at @ (row, column): (usize, usize)) -> bool {
        let is_inland =
            (1..self.rows - 1).contains(&row) && (1..self.columns - 1).contains(&column);
        is_inland && self.squares[self.index(at)] == Square::ALLEY
    }
}

/// Follows the moves in `reached` back to `start`, from the cell where the `last` move begins.
fn way(reached: &[u8], strides: [isize; 4], start: usize, mut at: usize, last: Direction) -> Route {
    let mut moves = vec![last];
    while at != start {
        let direction = usize::from(reached[at] >> 2);
        moves.push(Direction::ALL[direction]);
        at = at.wrapping_add_signed(-strides[direction]);
    }
    moves.into_iter().rev().collect()
}
