//! The graph as the table that a `Machine` carries in flash.
//!
//! The table is one array of `u16`, with a row for each state, and the start's row first:
//!
//! ```text
//! the state's index | its fields … | an edge for each move that it lists …
//! ```
//!
//! Every row has room for the most fields and the most moves that any state of the game has.

use super::search::{Graph, finished};
use crate::game::declared::DeclaredState;
use crate::game::names::Names;

/// Where the parts of a row are.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The place of the first edge.
    pub edges: usize,
    /// The length of a row.
    pub width: usize,
}

impl Layout {
    pub const fn of(names: &Names) -> Self {
        let (mut fields, mut moves, mut states) = (0, 0, names.states);
        while let [state, later @ ..] = states {
            if state.fields.len() > fields {
                fields = state.fields.len();
            }
            if state.moves.len() > moves {
                moves = state.moves.len();
            }
            states = later;
        }
        Self {
            edges: 1 + fields,
            width: 1 + fields + moves,
        }
    }

    /// The length of the table for a graph.
    pub const fn cells(graph: &Graph) -> u32 {
        graph.len as u32 * Self::of(graph.names).width as u32
    }
}

/// The most cells of a table. Only a 16-bit target can reach this, as no value there may take 32 KiB.
pub const MOST_CELLS: u32 = if usize::BITS == 16 { 15 << 10 } else { 1 << 21 };

/// The table for the complete graph from the state `S`.
///
/// A slice keeps its whole array in the binary, so the array has to be about the right length. A
/// generic function cannot compute a length, but it can choose one, as in `choose`. There are eight
/// lengths for each doubling, so at most an eighth of the table is padding.
pub const fn table<S: DeclaredState>() -> &'static [u16] {
    let needed = Layout::cells(finished::<S>());
    macro_rules! try_lengths {
        ($($doublings:literal)+) => { $(try_lengths!($doublings: 9 10 11 12 13 14 15 16);)+ };
        ($doublings:literal: $($length:literal)+) => {$(
            if needed <= $length << $doublings {
                let padded = padded::<S, { (($length as u32) << $doublings) as usize }>();
                return padded.split_at(needed as usize).0;
            }
        )+};
    }
    try_lengths!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17);
    unreachable!()
}

const fn padded<S: DeclaredState, const LENGTH: usize>() -> &'static [u16] {
    const { &filled::<LENGTH>(finished::<S>()) }
}

const fn filled<const LENGTH: usize>(graph: &Graph) -> [u16; LENGTH] {
    let (mut cells, layout, mut state) = ([0; LENGTH], Layout::of(graph.names), 0);
    while state < graph.len {
        let (row, edges) = (state * layout.width, graph.edges(state));
        copy(&graph.numbers(state), layout.edges, &mut cells, row);
        copy(edges, edges.len(), &mut cells, row + layout.edges);
        state += 1;
    }
    cells
}

/// Copies the first `count` cells of `from` to `to[at..]`. It takes eight cells in a round, since the
/// largest table would otherwise take too many steps for one constant.
const fn copy(mut from: &[u16], count: usize, to: &mut [u16], mut at: usize) {
    let end = at + count;
    while let ([a, b, c, d, e, f, g, h, later @ ..], 8..) = (from, end - at) {
        [to[at], to[at + 1], to[at + 2], to[at + 3]] = [*a, *b, *c, *d];
        [to[at + 4], to[at + 5], to[at + 6], to[at + 7]] = [*e, *f, *g, *h];
        (from, at) = (later, at + 8);
    }
    while let ([cell, later @ ..], 1..) = (from, end - at) {
        to[at] = *cell;
        (from, at) = (later, at + 1);
    }
}
