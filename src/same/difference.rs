//! How `assert_same!` names the first difference, and shows both sides.

use crate::diagnostics::text::{Filler, Text, count, point, same_words, say, signed};
use crate::engine::grid_view::{Fill, GridView};
use crate::engine::position::Point;
use crate::engine::sequence_view::SequenceView;
use crate::game::names::StateView;
use crate::limits::STEPS;
use crate::maze::errors::picture::Picture;
use crate::maze::errors::words::{DIRECTIONS, cell};
use crate::maze::view::MazeView;

/// One side of `assert_same!`, as a value. The strings are the words that the error uses for it:
/// the singular, the plural, and for a list the name of one item.
#[expect(clippy::large_enum_variant, reason = "a constant cannot have a `Box`")]
pub enum Side {
    Maze(MazeView),
    List([&'static str; 3], Items),
    State(StateView),
    /// Anything that is shown as one line of text.
    Plain([&'static str; 2], Text, Parts),
    /// A type that is the only one of its kind.
    Unit(&'static str),
    NoResult(&'static str),
}

/// The items of a list.
pub struct Items {
    pub codes: &'static SequenceView<()>,
    /// For steps, the name that each code stands for. In any other list, a code is a letter.
    pub names: Option<&'static [&'static str]>,
}

/// The parts of a value, so that the headline can name the first one that differs.
pub struct Parts {
    pub names: &'static [&'static str],
    pub values: [i64; 5],
    pub obstacles: Option<&'static GridView>,
}

const ON_EACH_SIDE: &str = "{} on the left, and {} on the right";

/// A headline that names the first difference, and then both sides.
pub const fn between(left: &Side, right: &Side) -> Option<Text> {
    let (mut text, mut focus) = (Text::new(), (-1, -1));
    match (left, right) {
        (Side::NoResult(why), _) => say!(text, "the left is {}", *why),
        (_, Side::NoResult(why)) => say!(text, "the right is {}", *why),
        (Side::Maze(a), Side::Maze(b)) => focus = mazes(&mut text, a, b),
        (Side::List([kind, lists, item], a), Side::List(_, b))
            if same_words(kind, right.kind()) =>
        {
            match a.codes.first_difference(b.codes, STEPS as u64) {
                None if a.codes.count() <= STEPS as u64 => return None,
                None => {
                    let most = count(STEPS as i64, item);
                    say!(
                        text,
                        "the {} are too long to compare: the limit is {}",
                        *lists,
                        most
                    );
                }
                Some(index) => {
                    focus.0 = index as i64;
                    say!(text, "the {} differ at {} {}: ", *lists, *item, focus.0 + 1);
                    say!(text, ON_EACH_SIDE, a.at(focus.0), b.at(focus.0));
                }
            }
        }
        (Side::State(a), Side::State(b)) => states(&mut text, a, b),
        (Side::Plain([kind, plural], _, a), Side::Plain(_, _, b))
            if same_words(kind, right.kind()) =>
        {
            say!(text, "the {} differ", *plural);
            parts(&mut text, a, b);
        }
        _ => say!(
            text,
            "the left is {}, but the right is {}",
            left.kind(),
            right.kind()
        ),
    }
    text.push("\n\n     left: ");
    left.show(&mut text, focus);
    say!(
        text,
        if matches!(left, Side::Maze(_)) {
            "\n\n    right: "
        } else {
            "\n    right: "
        }
    );
    right.show(&mut text, focus);
    text.end_line();
    Some(text)
}

impl Side {
    pub const fn plain(nouns: [&'static str; 2], shown: Text) -> Self {
        Self::Plain(
            nouns,
            shown,
            Parts {
                names: &[],
                values: [0; 5],
                obstacles: None,
            },
        )
    }

    const fn kind(&self) -> &'static str {
        match self {
            Self::Maze(_) => "a maze",
            Self::State(_) => "a state",
            Self::List([kind, ..], _) | Self::Plain([kind, _], ..) => kind,
            Self::Unit(kind) | Self::NoResult(kind) => kind,
        }
    }

    /// Shows this side, or only the part around `focus` if it is large. For a list, `focus.0` is
    /// the index of an item.
    const fn show(&self, text: &mut Text, focus: Point) {
        match self {
            Self::Maze(maze) => {
                text.end_line();
                Picture::of(maze).draw(text, if focus.0 < 0 { (0, 0) } else { focus });
            }
            Self::List([.., noun], items) => items.show(text, noun, focus.0),
            Self::State(state) => text.state(state),
            Self::Plain(_, shown, _) => text.push(shown.as_str()),
            Self::Unit(kind) | Self::NoResult(kind) => text.push(kind),
        }
    }
}

impl Items {
    const fn at(&self, index: i64) -> Filler<'static> {
        if index as u64 >= self.codes.count() {
            return Filler::Words("none");
        }
        let ((), code) = self.codes.get(index as u64);
        match self.names {
            Some(names) => Filler::Words(names[code as usize]),
            None => Filler::Letter(char::from_u32(code).expect("the code of a letter")),
        }
    }

    /// Shows the items around the index `focus`, with that one in brackets, and then their number.
    const fn show(&self, text: &mut Text, noun: &str, focus: i64) {
        let (separator, most_before, most) = match self.names {
            Some(_) => (", ", 5, 8),
            None => ("", 30, 50),
        };
        let len = signed(self.codes.count());
        let first = if focus > most_before {
            focus - most_before
        } else {
            0
        };
        text.push(if first > 0 { "..." } else { "" });
        let mut index = first;
        while index < first + most && index < len {
            text.push(if index > 0 { separator } else { "" });
            let template = if index == focus { "[{}]" } else { "{}" };
            say!(text, template, self.at(index));
            index += 1;
        }
        if index < len || focus == len {
            text.push(if index > 0 { separator } else { "" });
            text.push(if index < len { "..." } else { "[]" });
        }
        say!(text, "  ({})", count(len, noun));
    }
}

/// Writes the headline. If the states have the same name, it names the first field that differs.
const fn states(text: &mut Text, left: &StateView, right: &StateView) {
    text.push("the states differ");
    let (fields, mut field) = (left.shape().fields, 0);
    while left.numbers[0] == right.numbers[0] && field < fields.len() {
        if left.numbers[1 + field] != right.numbers[1 + field] {
            return say!(text, " in the field {}", fields[field].0);
        }
        field += 1;
    }
}

const fn parts(text: &mut Text, left: &Parts, right: &Parts) {
    let mut index = 0;
    while index < left.names.len() {
        if left.values[index] != right.values[index] {
            return say!(text, " in {}", left.names[index]);
        }
        index += 1;
    }
    let (Some(left), Some(right)) = (left.obstacles, right.obstacles) else {
        return;
    };
    if let Some(at) = left.first_difference(right) {
        let side = if matches!(left.at(at).fill, Fill::Solid) {
            "left"
        } else {
            "right"
        };
        say!(
            text,
            " in the obstacle at {}, which only the {} has",
            point(at),
            side
        );
    }
}

/// Writes the headline, and returns the position that the pictures should show.
const fn mazes(text: &mut Text, left: &MazeView, right: &MazeView) -> Point {
    if left.rows != right.rows || left.columns != right.columns {
        let (rows, columns) = (count(left.rows, "row"), count(left.columns, "column"));
        say!(
            text,
            "the mazes differ in size: {} by {} on the left, ",
            rows,
            columns
        );
        let (rows, columns) = (count(right.rows, "row"), count(right.columns, "column"));
        say!(text, "and {} by {} on the right", rows, columns);
        return (0, 0);
    }
    match (
        left.santa,
        right.santa,
        left.grid.first_difference(right.grid),
    ) {
        (Some(_), Some(_), Some(at)) => {
            say!(text, "the mazes differ at {}: ", cell(at));
            say!(
                text,
                ON_EACH_SIDE,
                contents(left, at).as_str(),
                contents(right, at).as_str()
            );
            at
        }
        (Some(at), ..) | (_, Some(at), _) => {
            text.push("the mazes differ in where Santa is: ");
            say!(text, ON_EACH_SIDE, santa(left), santa(right));
            at
        }
        (None, None, _) => panic!("two escaped mazes of one size are one type"),
    }
}

const fn santa(maze: &MazeView) -> Filler<'static> {
    if let Some(at) = maze.santa {
        cell(at)
    } else {
        Filler::Words("escaped")
    }
}

const fn contents(maze: &MazeView, at: Point) -> Text {
    let (mut text, cell) = (Text::new(), maze.grid.at(at));
    text.push(["nothing", "an alley", "a tree", "a goal"][cell.fill as usize]);
    if !matches!(cell.sides, [false, false, false, false]) {
        text.push(" (walls: ");
        text.list(&DIRECTIONS, &cell.sides);
        text.push(")");
    }
    text
}
