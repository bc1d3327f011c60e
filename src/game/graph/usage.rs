//! Which of a game's declared moves and states occur in its graph.

use super::search::{Graph, REFUSED};
use crate::limits::DECLARED;

/// For each move and each state, by its index, whether it never occurs.
pub struct Unused {
    pub moves: [bool; DECLARED],
    pub states: [bool; DECLARED],
}

impl Unused {
    /// The graph has to be complete.
    pub const fn of(graph: &Graph) -> Self {
        let mut unused = Self {
            moves: [true; DECLARED],
            states: [true; DECLARED],
        };
        let mut state = 0;
        while state < graph.len {
            unused.states[graph.key(state).index()] = false;
            let mut rest = (graph.listed(state), graph.edges(state));
            while let ([step, steps @ ..], [edge, edges @ ..]) = rest {
                unused.moves[*step as usize] &= *edge >= REFUSED;
                rest = (steps, edges);
            }
            state += 1;
        }
        unused
    }
}
