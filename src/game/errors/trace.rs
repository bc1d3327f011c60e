//! The table of steps in an error.

use typenum::U20;

use crate::diagnostics::replay::TraceView;
use crate::diagnostics::text::{Text, aligned, say, width_of};
use crate::engine::number::Number;
use crate::game::graph::search::Graph;
use crate::game::names::{Piece, StateView};

/// How many steps a table shows.
pub type Shown = U20;
const SHOWN: usize = Shown::VALUE as usize;

/// The last steps of a play.
pub struct Trace {
    /// How many steps the whole play has.
    pub count: i64,
    /// The state before each step that is shown and the name of its move, with the last step first.
    steps: [(StateView, &'static str); SHOWN],
    shown: usize,
    /// The state after the last step, unless that step was refused.
    end: Option<StateView>,
}

impl Trace {
    /// A play of `count` steps that ends with `steps`, and stops in the state `last`.
    pub const fn of_play(steps: &TraceView, count: i64, last: StateView, is_refused: bool) -> Self {
        let end = if is_refused { None } else { Some(last) };
        let mut trace = Self {
            count,
            steps: [(last, ""); SHOWN],
            shown: 0,
            end,
        };
        while trace.shown < SHOWN && (trace.shown as u64) < steps.count() {
            let (key, step) = steps.get(steps.count() - 1 - trace.shown as u64);
            trace.add_before(StateView::of_key(last.names, key), step as usize);
        }
        trace
    }

    /// The shortest way to a state of a graph.
    pub const fn of_way(graph: &Graph, mut state: usize) -> Self {
        let (count, end) = (graph.distance(state) as i64, graph.view(state));
        let mut trace = Self {
            count,
            steps: [(end, ""); SHOWN],
            shown: 0,
            end: Some(end),
        };
        while trace.shown < SHOWN && state != 0 {
            let (from, step) = graph.step_to(state);
            trace.add_before(graph.view(from), step as usize);
            state = from;
        }
        trace
    }

    const fn add_before(&mut self, from: StateView, step: usize) {
        self.steps[self.shown] = (from, from.names.moves[step]);
        self.shown += 1;
    }

    pub const fn last_move(&self) -> &'static str {
        self.steps[0].1
    }

    /// Writes an empty line, and then a row for each step with the state that it led to.
    pub const fn table(&self, text: &mut Text) {
        let (mut move_width, mut index) = ("move".len(), 0);
        while index < self.shown {
            if self.steps[index].1.len() > move_width {
                move_width = self.steps[index].1.len();
            }
            index += 1;
        }
        let (move_width, step_width) = (move_width as i64, 7 + width_of(self.count / 1000));

        say!(text, "\n\n");
        text.spaces(step_width - 4);
        text.push("step  move");
        text.spaces(move_width - 4);
        say!(text, "  state\n");

        // Each row is named by how many steps come after it.
        let mut later = self.shown;
        loop {
            let number = self.count - later as i64;
            if self.count == i64::MAX {
                // The count has stopped at its largest value, so no row's number is known.
                text.spaces(step_width - 1);
                text.push("?");
            } else {
                say!(text, "{}", aligned(number, step_width));
            }
            let name = match number {
                0 => "",
                _ if later == self.shown => "...",
                _ => self.steps[later].1,
            };
            say!(text, "  {}", name);
            text.spaces(move_width - name.len() as i64 + 2);
            match (later, &self.end) {
                (0, None) => text.push("refused"),
                (0, Some(end)) => text.state(end),
                _ => text.state(&self.steps[later - 1].0),
            }
            text.end_line();
            if later == 0 {
                return;
            }
            later -= 1;
        }
    }
}

impl Text {
    /// Writes a state or a goal.
    pub(crate) const fn state(&mut self, state: &StateView) {
        let mut index = 0;
        while let Some(piece) = state.piece(index) {
            match piece {
                Piece::Words(words) => self.push(words),
                Piece::Number(number) => say!(self, "{}", number),
            }
            index += 1;
        }
    }

    /// Writes the moves that a state accepts. `is_open` has an entry for each move that it lists.
    pub(super) const fn open_moves(&mut self, state: &StateView, is_open: &[bool]) {
        let (listed, mut place) = (state.shape().moves, 0);
        let mut names = [""; crate::limits::MOVES_FROM_A_STATE];
        while place < listed.len() {
            names[place] = state.names.moves[listed[place] as usize];
            place += 1;
        }
        self.push("open from here: ");
        self.list(names.split_at(listed.len()).0, is_open);
    }
}
