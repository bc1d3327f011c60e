//! Checks for the challenges on Santa's maze.

use std::collections::VecDeque;

use crate::{Random, named};

const DIRECTIONS: [&str; 4] = ["Up", "Down", "Left", "Right"];

/// A row and a column.
type Place = (usize, usize);

#[derive(Clone)]
struct Maze(Vec<Vec<&'static str>>);

impl Maze {
    /// A maze with Santa in it, and his place. A `walled` maze has few ways
    /// out, and Santa does not start on its edge.
    fn random(random: &mut Random, height: usize, width: usize, walled: bool) -> (Self, Place) {
        let mut cells = vec![vec!["."; width]; height];
        for (row, column) in (0..height * width).map(|i| (i / width, i % width)) {
            let on_edge = [0, height - 1].contains(&row) || [0, width - 1].contains(&column);
            if random.below(8) < if walled && on_edge { 7 } else { 2 } {
                cells[row][column] = "#";
            }
        }
        let margin = usize::from(walled);
        let [row, column] = [height, width].map(|size| random.between(margin, size - 1 - margin));
        cells[row][column] = "S";
        (Maze(cells), (row, column))
    }

    /// The next place in a direction, or `None` if that is off the edge.
    fn ahead(&self, (row, column): Place, direction: usize) -> Option<Place> {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction];
        let row = row.checked_add_signed(down)?;
        let column = column.checked_add_signed(right)?;
        self.0.get(row)?.get(column).map(|_| (row, column))
    }

    /// Puts Santa in a place if it is an alley, and says whether it was.
    fn enter(&mut self, (row, column): Place) -> bool {
        let is_alley = self.0[row][column] == ".";
        if is_alley {
            self.0[row][column] = "S";
        }
        is_alley
    }

    fn syntax(&self) -> String {
        let rows: Vec<_> = self.0.iter().map(|row| row.join(" ")).collect();
        format!("grid![[{}]]", rows.join("] ["))
    }
}

pub fn day_24(random: &mut Random) -> String {
    let (height, width) = (random.between(2, 6), random.between(2, 6));
    let (before, santa) = Maze::random(random, height, width, false);
    let direction = random.below(4);

    let mut after = before.clone();
    match before.ahead(santa, direction) {
        None => after.0.iter_mut().for_each(|row| row.fill("*")),
        Some(place) if after.enter(place) => after.0[santa.0][santa.1] = ".",
        Some(_) => {}
    }
    let (before, after) = (before.syntax(), after.syntax());
    format!("Move<{before}, {}> => {after}", DIRECTIONS[direction])
}

pub fn solver(random: &mut Random) -> String {
    let (height, width) = (random.between(4, 7), random.between(4, 7));
    let (mut maze, santa) = Maze::random(random, height, width, true);
    let call = format!("Solve<{}>", maze.syntax());

    let mut queue = VecDeque::from([(santa, Vec::new())]);
    while let Some((from, route)) = queue.pop_front() {
        for direction in 0..4 {
            let route = [&route[..], &[direction]].concat();
            match maze.ahead(from, direction) {
                None => return format!("{call} => {}", named(&route, &DIRECTIONS)),
                Some(place) if maze.enter(place) => queue.push_back((place, route)),
                Some(_) => {}
            }
        }
    }
    format!("{call} => NoRoute")
}
