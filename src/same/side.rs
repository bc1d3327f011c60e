//! One side of `assert_same!`, and how an error shows it.

use crate::engine::position::Point;
use crate::maze::picture::Picture;
use crate::maze::view::MazeView;
use crate::report::{GridView, Spelling, Text};
use crate::values::{Blocked, Edge, Heading, Outcome, Pose};

/// One side of `assert_same!`, as a value.
pub enum Side {
    Maze(MazeView),
    Sequence(Nouns, &'static Spelling),
    Plateau {
        corner: (u32, u32),
        edge: Edge,
        blocked: Blocked,
        obstacles: &'static GridView,
    },
    Rover(Pose),
    Outcome(Outcome),
    Position(Point),
    Heading(Heading),
    Other(&'static str),
    NoResult(&'static str),
}

/// The words for one kind of sequence.
#[derive(Clone, Copy)]
pub struct Nouns {
    pub(super) kind: u8,
    one: &'static str,
    pub(super) two: &'static str,
    pub(super) item: &'static str,
}

pub const ROUTE: Nouns = Nouns {
    kind: 0,
    one: "a route",
    two: "routes",
    item: "move",
};
pub const SCRIPT: Nouns = Nouns {
    kind: 1,
    one: "a script",
    two: "scripts",
    item: "command",
};
pub const ROLLS: Nouns = Nouns {
    kind: 2,
    one: "a list of rolls",
    two: "lists",
    item: "roll",
};

impl Side {
    pub(super) const fn kind(&self) -> &'static str {
        match self {
            Self::Maze(_) => "a maze",
            Self::Sequence(nouns, _) => nouns.one,
            Self::Plateau { .. } => "a plateau",
            Self::Rover(_) => "a rover",
            Self::Outcome(_) => "an outcome",
            Self::Position(_) => "a position",
            Self::Heading(_) => "a heading",
            Self::Other(kind) | Self::NoResult(kind) => kind,
        }
    }

    /// Shows the side; or the part around `focus`, if it is large.
    pub(super) const fn show(&self, text: &mut Text, focus: Point) {
        match self {
            Self::Maze(maze) => {
                Picture::of(maze).draw(text.line(), if focus.0 < 0 { (0, 0) } else { focus })
            }
            Self::Sequence(nouns, letters) => show_sequence(text, *nouns, letters, focus.0),
            Self::Plateau {
                corner,
                edge,
                blocked,
                ..
            } => {
                text.say("corner: ")
                    .point((corner.0 as i64, corner.1 as i64));
                text.say(match edge {
                    Edge::Stop => ", edge: Stop",
                    Edge::Wrap => ", edge: Wrap",
                    Edge::Lose => ", edge: Lose",
                });
                text.say(match blocked {
                    Blocked::Halt => ", blocked: Halt",
                    Blocked::Skip => ", blocked: Skip",
                });
            }
            Self::Rover(pose) => _ = text.end(*pose, false),
            Self::Outcome(outcome) => show_outcome(text, *outcome),
            Self::Position(point) => _ = text.point(*point),
            Self::Heading(heading) => _ = text.letter(heading.letter()),
            Self::Other(kind) | Self::NoResult(kind) => _ = text.say(kind),
        }
    }
}

/// The letters around `focus`, which is set in brackets.
const fn show_sequence(text: &mut Text, nouns: Nouns, letters: &Spelling, focus: i64) {
    let len = letters.len() as i64;
    let mut index = if focus > 30 { focus - 30 } else { 0 };
    let end = index + 50;
    text.say(if index > 0 { "..." } else { "" });
    while index < end && index < len {
        let (open, close) = if index == focus { ("[", "]") } else { ("", "") };
        text.say(open)
            .letter(letters.get(index as usize))
            .say(close);
        index += 1;
    }
    text.say(if index < len { "..." } else { "" });
    text.say(if focus == len { "[]" } else { "" });
    text.say("  (").count(len, nouns.item).say(")");
}

const fn show_outcome(text: &mut Text, outcome: Outcome) {
    let (food, water) = match outcome {
        Outcome::Lost { day } => {
            text.say("lost on day ").number(day as i64);
            return;
        }
        Outcome::Won { food, water } => {
            text.say("won");
            (food, water)
        }
        Outcome::Underway {
            day, food, water, ..
        } => {
            text.say("under way after day ").number(day as i64);
            (food, water)
        }
    };
    text.say(" with ")
        .number(food as i64)
        .say(" food and ")
        .number(water as i64)
        .say(" water");
    if let Outcome::Underway { available, .. } = outcome {
        let name = if let Some(resource) = available {
            resource.name()
        } else {
            "nothing"
        };
        text.say(", and ").say(name).say(" available");
    }
}
