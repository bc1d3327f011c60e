//! A breadth-first search for a shortest route.

use alloc::vec;
use alloc::vec::Vec;

use super::walk::ahead;
use super::{Maze, Route, Step};
use crate::values::Direction;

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
        // The move that first reached each cell. The start's is never followed.
        let mut seen = vec![None; self.squares.len()];
        seen[self.index(start)] = Some(Direction::Up);

        let (mut frontier, mut next) = (vec![start], Vec::new());
        while !frontier.is_empty() {
            for from in frontier.drain(..) {
                for direction in Direction::ALL {
                    match self.after(from, direction) {
                        Step::Moved(to) if seen[self.index(to)].is_none() => {
                            seen[self.index(to)] = Some(direction);
                            next.push(to);
                        }
                        Step::Escaped => return Some(self.way(&seen, from, direction)),
                        _ => {}
                    }
                }
            }
            core::mem::swap(&mut frontier, &mut next);
        }
        None
    }

    /// Follows `seen` back to Santa from the cell where the `last` move starts.
    fn way(&self, seen: &[Option<Direction>], mut at: (usize, usize), last: Direction) -> Route {
        let mut moves = vec![last];
        while let Some(direction) = seen[self.index(at)].filter(|_| Some(at) != self.santa) {
            moves.push(direction);
            at = ahead(at, opposite(direction));
        }
        moves.into_iter().rev().collect()
    }
}

fn opposite(direction: Direction) -> Direction {
    match direction {
        Direction::Up => Direction::Down,
        Direction::Down => Direction::Up,
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Left,
    }
}
