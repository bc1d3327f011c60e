//! The searches as plain `const fn`s, which is what a user would write without typewalk.
//!
//! The benchmark hands this file to the compiler as text, with an assertion at its end. A call is slow
//! in a constant, so the loops avoid even `len()`.

/// A breadth-first search among the states `0..N`, which remembers how it reached each.
struct Search<const N: usize> {
    start: usize,
    is_reached: [bool; N],
    /// For each state that has been reached, the state before it and the move between them.
    reached_by: [(usize, u8); N],
    queue: [usize; N],
    popped: usize,
    pushed: usize,
}

/// A shortest way, which is the first `len` of `moves`.
pub struct Way<const N: usize> {
    pub moves: [u8; N],
    pub len: usize,
}

impl<const N: usize> Search<N> {
    const fn new(start: usize) -> Self {
        let mut search = Self {
            start,
            is_reached: [false; N],
            reached_by: [(0, 0); N],
            queue: [0; N],
            popped: 0,
            pushed: 0,
        };
        search.reach(start, 0, start);
        search
    }

    const fn reach(&mut self, from: usize, step: u8, to: usize) {
        if !self.is_reached[to] {
            self.is_reached[to] = true;
            self.reached_by[to] = (from, step);
            self.queue[self.pushed] = to;
            self.pushed += 1;
        }
    }

    const fn pop(&mut self) -> Option<usize> {
        if self.popped == self.pushed {
            return None;
        }
        self.popped += 1;
        Some(self.queue[self.popped - 1])
    }

    const fn way_to(&self, goal: usize) -> Way<N> {
        let (mut len, mut state) = (0, goal);
        while state != self.start {
            (len, state) = (len + 1, self.reached_by[state].0);
        }
        let (mut way, mut state) = (Way { moves: [0; N], len }, goal);
        while len > 0 {
            len -= 1;
            (state, way.moves[len]) = self.reached_by[state];
        }
        way
    }
}

const fn find(text: &[u8], mark: u8) -> usize {
    let mut index = 0;
    while text[index] != mark {
        index += 1;
    }
    index
}

/// A shortest route from `S` to `E` in a maze with a wall of `#` around it. A state is an index
/// into the text, whose length is `N`.
pub const fn solve<const N: usize>(maze: &str) -> Option<Way<N>> {
    let text = maze.as_bytes();
    let row = find(text, b'\n') + 1;
    let mut search = Search::new(find(text, b'S'));
    while let Some(at) = search.pop() {
        if text[at] == b'E' {
            return Some(search.way_to(at));
        }
        let around = [at - row, at + row, at - 1, at + 1];
        let mut step = 0;
        while step < 4 {
            if text[around[step]] != b'#' {
                search.reach(at, step as u8, around[step]);
            }
            step += 1;
        }
    }
    None
}

/// A shortest solution of the Towers of Hanoi. A state has a digit in base 3 for the peg of each
/// disc, from the smallest, so `N` is 3 to the power of the number of discs.
pub const fn hanoi<const N: usize>() -> Option<Way<N>> {
    const LIFTS: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];
    let mut search = Search::new(0);
    while let Some(towers) = search.pop() {
        if towers == N - 1 {
            return Some(search.way_to(towers));
        }
        let mut step = 0;
        while step < 6 {
            let (from, to) = LIFTS[step];
            // The smallest disc on either peg has to be the one that is lifted.
            let mut place = 1;
            while place < N && towers / place % 3 != from && towers / place % 3 != to {
                place *= 3;
            }
            if place < N && towers / place % 3 == from {
                search.reach(towers, step as u8, towers - from * place + to * place);
            }
            step += 1;
        }
    }
    None
}

/// A shortest script across an empty square plateau, from corner to corner and facing north at both
/// ends. A state is a cell and a heading, so `N` is four times the number of cells.
pub const fn plan<const N: usize>(side: usize) -> Option<Way<N>> {
    const AHEAD: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
    let mut search = Search::new(0);
    while let Some(pose) = search.pop() {
        if pose == N - 4 {
            return Some(search.way_to(pose));
        }
        let (x, y, heading) = (pose / 4 % side, pose / 4 / side, pose % 4);
        let (east, north) = AHEAD[heading];
        // F, B, L and R.
        let after = [
            (
                x.wrapping_add_signed(east),
                y.wrapping_add_signed(north),
                heading,
            ),
            (
                x.wrapping_add_signed(-east),
                y.wrapping_add_signed(-north),
                heading,
            ),
            (x, y, (heading + 3) % 4),
            (x, y, (heading + 1) % 4),
        ];
        let mut step = 0;
        while step < 4 {
            let (x, y, heading) = after[step];
            if x < side && y < side {
                search.reach(pose, step as u8, (y * side + x) * 4 + heading);
            }
            step += 1;
        }
    }
    None
}
