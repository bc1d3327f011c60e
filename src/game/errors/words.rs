//! The text of a failed assertion: a headline, a table of the steps and a hint.

use typenum::U20;

use crate::diagnostics::replay::TraceView;
use crate::diagnostics::text::{Text, aligned, count, say, width_of};
use crate::engine::key::KeyView;
use crate::engine::number::Number;
use crate::engine::search::graph::TransitionView;
use crate::engine::sequence_view::SequenceView;
use crate::game::names::{StateView, Value};
use crate::limits::{LARGEST_FIELD, STATES};

/// How many steps a table shows.
pub type Shown = U20;

/// Some steps that were tried.
pub struct Trace {
    /// The last of them, or all.
    pub steps: &'static TraceView,
    pub count: i64,
    /// The last state.
    pub end: StateView,
    /// Whether the last step was refused there.
    pub is_refused: bool,
}

/// What the trait solver found out about a play that did not go as claimed.
pub struct Facts {
    pub trace: Trace,
    /// The key of the refusal, if there was one.
    pub result: &'static KeyView,
    pub expected: &'static KeyView,
    /// The moves of the last state.
    pub edges: &'static SequenceView<TransitionView>,
}

/// What it found out in a search that came to no goal.
pub struct Survey {
    pub start: StateView,
    pub goal: &'static KeyView,
    pub count: i64,
    pub is_complete: bool,
    /// The state at which it gave up.
    pub last: &'static KeyView,
    pub is_last_too_large: bool,
}

pub const fn bad_play(facts: &Facts) -> Text {
    let (mut text, end, steps) = (Text::new(), facts.trace.end, facts.trace.steps);
    if facts.trace.is_refused {
        let last = end.names.moves[steps.get(steps.count() - 1).1 as usize];
        say!(text, "step {} ({}) is refused: ", facts.trace.count, last);
        match end.names.refusal(facts.result) {
            Some(words) => text.push(words),
            None => say!(text, "{} has no rule for it", end.name()),
        }
    } else {
        text.push("the steps end in ");
        state(&mut text, end, end.key);
        text.push(", but were expected to end in ");
        state(&mut text, end, facts.expected);
    }
    facts.trace.table(&mut text);
    say!(text, "\n    open from here: ");
    let (mut index, mut is_first) = (0, true);
    while index < facts.edges.count() {
        let (edge, code) = facts.edges.get(index);
        if !edge.is_failure {
            let name = end.names.moves[code as usize];
            say!(text, if is_first { "{}" } else { ", {}" }, name);
            is_first = false;
        }
        index += 1;
    }
    say!(text, if is_first { "none\n" } else { "\n" });
    text
}

pub const fn counterexample(start: StateView, goal: &'static KeyView, trace: &Trace) -> Text {
    let mut text = Text::new();
    state(&mut text, start, goal);
    text.push(" can be reached from ");
    state(&mut text, start, start.key);
    say!(text, ", in {}", count(trace.count, "step"));
    trace.table(&mut text);
    say!(
        text,
        "\n    no way is shorter; `Shortest` gives this one as a list of steps\n"
    );
    text
}

pub const fn no_way(survey: &Survey) -> Text {
    let (mut text, start) = (Text::new(), survey.start);
    if survey.is_complete {
        state(&mut text, start, survey.goal);
        text.push(" cannot be reached from ");
        state(&mut text, start, start.key);
        let states = count(survey.count, "state");
        say!(text, "\n\n    {} can be reached in all\n", states);
        return text;
    }
    if survey.is_last_too_large {
        let largest = LARGEST_FIELD as i64;
        say!(text, "a field grows past {} in the states after ", largest);
    } else {
        say!(
            text,
            "more than {} states can be reached from ",
            STATES as i64
        );
    }
    state(&mut text, start, start.key);
    say!(text, ", so nothing is proved\n\n    the search gave up at ");
    state(&mut text, start, survey.last);
    say!(
        text,
        "\n    if a field grows without end, have its rule refuse the move at some bound\n"
    );
    text
}

pub const fn no_machine(survey: &Survey) -> Text {
    let mut text = Text::new();
    say!(
        text,
        "`Machine::of` has no table: {}",
        no_way(survey).as_str()
    );
    text
}

/// Writes the state that has this key, in the same game as `other`.
const fn state(text: &mut Text, other: StateView, key: &'static KeyView) {
    let (state, mut index) = (StateView { key, ..other }, 0);
    text.push(state.name());
    while let Some((name, value)) = state.field(index) {
        say!(text, if index == 0 { "<{}: " } else { ", {}: " }, name);
        match value {
            Value::Number(number) => say!(text, "{}", number),
            Value::Word(word) => text.push(word),
        }
        index += 1;
    }
    text.push(if index == 0 { "" } else { ">" });
}

impl Trace {
    /// A row for each of the last steps, with the state that it led to.
    const fn table(&self, text: &mut Text) {
        let (len, moves) = (self.steps.count(), self.end.names.moves);
        let first = len.saturating_sub(Shown::VALUE as u64);
        let omitted = self.count - (len - first) as i64;

        let (mut index, mut move_width) = (first, "move".len());
        while index < len {
            let name = moves[self.steps.get(index).1 as usize];
            if name.len() > move_width {
                move_width = name.len();
            }
            index += 1;
        }
        let (move_width, extra) = (move_width as i64, width_of(self.count / 1000) - 1);

        say!(text, "\n\n    ");
        text.spaces(extra);
        text.push("step  move");
        text.spaces(move_width - 4);
        say!(text, "  state\n");
        index = first;
        while index <= len {
            let name = if index > first {
                moves[self.steps.get(index - 1).1 as usize]
            } else if omitted > 0 {
                "..."
            } else {
                ""
            };
            if self.count == i64::MAX {
                // The count has stopped at its largest value, so no row's number is known.
                text.spaces(7 + extra);
                text.push("?");
            } else {
                say!(
                    text,
                    "{}",
                    aligned(omitted + (index - first) as i64, 8 + extra)
                );
            }
            say!(text, "  {}", name);
            text.spaces(move_width - name.len() as i64 + 2);
            if index < len {
                state(text, self.end, self.steps.get(index).0);
            } else if self.is_refused {
                text.push("refused");
            } else {
                state(text, self.end, self.end.key);
            }
            text.end_line();
            index += 1;
        }
    }
}
