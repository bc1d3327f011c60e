//! A breadth-first search for a shortest route.

use alloc::collections::VecDeque;
use alloc::vec;

use super::walk::ahead;
use super::{Maze, Route, Step};
use crate::values::Direction;

impl Maze {
    /// A shortest route out, or `None` if there is no way out.
    ///
    /// Ties break in the order Up, Down, Left, Right, so this is the route that
    /// [`Solve`](crate::maze::Solve) finds. For an escaped maze, it gives the empty route.
    ///
    /// ```
    /// let maze: typewalk::runtime::Maze = "S..\n.#.\n..E".parse()?;
    /// assert_eq!(maze.solve().unwrap().to_string(), "DDRR");
    /// # Ok::<(), typewalk::runtime::ReadError>(())
    /// ```
    pub fn solve(&self) -> Option<Route> {
        let Some(start) = self.position() else {
            return Some(Route::default());
        };
        // For each cell that has been reached, the move that reached it first.
        let mut reached_by = vec![None; self.rows() * self.columns()];
        let index = |(row, column): (usize, usize)| row * self.columns() + column;
        let mut queue = VecDeque::from([start]);
        while let Some(from) = queue.pop_front() {
            for direction in Direction::ALL {
                match self.after(from, direction) {
                    Step::Moved(to) if to != start && reached_by[index(to)].is_none() => {
                        reached_by[index(to)] = Some(direction);
                        queue.push_back(to);
                    }
                    Step::Escaped => {
                        let (mut moves, mut at) = (vec![direction], from);
                        while let Some(earlier) = reached_by[index(at)] {
                            moves.push(earlier);
                            at = ahead(at, reversed(earlier));
                        }
                        return Some(moves.into_iter().rev().collect());
                    }
                    _ => {}
                }
            }
        }
        None
    }
}

fn reversed(direction: Direction) -> Direction {
    match direction {
        Direction::Up => Direction::Down,
        Direction::Down => Direction::Up,
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Left,
    }
}
