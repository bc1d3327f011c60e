//! How `assert_same!` names the first difference.

use super::side::Side;
use crate::engine::position::Point;
use crate::maze::view::MazeView;
use crate::report::{Spelling, Text};
use crate::values::{Direction, Outcome, Square, Tile};

/// A headline that names the first difference, and then both sides.
pub const fn difference(left: &Side, right: &Side) -> Option<Text> {
    let mut text = Text::new();
    // Where the first difference is. For a sequence, only the first number counts.
    let mut focus = (-1, -1);
    match (left, right) {
        (Side::Maze(left), Side::Maze(right)) => focus = mazes(&mut text, left, right),
        (Side::Sequence(nouns, left), Side::Sequence(other, right)) if nouns.kind == other.kind => {
            let Some(index) = left.first_difference(right) else {
                return None;
            };
            text.say("the ")
                .say(nouns.two)
                .say(" differ at ")
                .say(nouns.item)
                .say(" ");
            item(text.number(index as i64 + 1).say(": "), left, index).say(ON_THE_LEFT);
            item(&mut text, right, index).say(ON_THE_RIGHT);
            focus.0 = index as i64;
        }
        (Side::Plateau { .. }, Side::Plateau { .. }) => plateaus(&mut text, left, right),
        (Side::Rover(left), Side::Rover(right)) => {
            let part = if left.x != right.x {
                "x"
            } else if left.y != right.y {
                "y"
            } else {
                "heading"
            };
            text.say("the rovers differ in ").say(part);
        }
        (Side::Outcome(left), Side::Outcome(right)) => {
            text.say("the outcomes differ in ")
                .say(outcomes(*left, *right));
        }
        (Side::Position(_), Side::Position(_)) => _ = text.say("the positions differ"),
        (Side::Heading(_), Side::Heading(_)) => _ = text.say("the headings differ"),
        (Side::NoResult(why), _) => _ = text.say("the left is ").say(why),
        (_, Side::NoResult(why)) => _ = text.say("the right is ").say(why),
        _ => {
            text.say("the left is ")
                .say(left.kind())
                .say(", but the right is ")
                .say(right.kind());
        }
    }
    left.show(text.paragraph().say("     left: "), focus);
    text.line();
    if matches!(left, Side::Maze(_)) {
        text.line();
    }
    right.show(text.say("    right: "), focus);
    text.line();
    Some(text)
}

const ON_THE_LEFT: &str = " on the left, and ";
const ON_THE_RIGHT: &str = " on the right";

/// Writes the headline, and gives the place to draw.
const fn mazes(text: &mut Text, left: &MazeView, right: &MazeView) -> Point {
    if left.rows != right.rows || left.columns != right.columns {
        size(text.say("the mazes differ in size: "), left).say(ON_THE_LEFT);
        size(text, right).say(ON_THE_RIGHT);
        return (0, 0);
    }
    let cell = match (left.santa, right.santa) {
        (Some(_), Some(_)) => left.grid.differences(right.grid).first,
        _ => None,
    };
    if let Some(cell) = cell {
        text.say("the mazes differ at ").cell(cell).say(": ");
        contents(text, left.square(cell)).say(ON_THE_LEFT);
        contents(text, right.square(cell)).say(ON_THE_RIGHT);
        return cell;
    }
    santa(text.say("the mazes differ in where Santa is: "), left).say(ON_THE_LEFT);
    santa(text, right).say(ON_THE_RIGHT);
    match (left.santa, right.santa) {
        (Some(santa), _) | (_, Some(santa)) => santa,
        (None, None) => (0, 0),
    }
}

const fn size<'a>(text: &'a mut Text, maze: &MazeView) -> &'a mut Text {
    text.count(maze.rows, "row")
        .say(" by ")
        .count(maze.columns, "column")
}

const fn santa<'a>(text: &'a mut Text, maze: &MazeView) -> &'a mut Text {
    match maze.santa {
        Some(cell) => text.cell(cell),
        None => text.say("escaped"),
    }
}

const fn contents(text: &mut Text, square: Option<Square>) -> &mut Text {
    let Some(Square { tile, walls }) = square else {
        return text.say("nothing");
    };
    text.say(match tile {
        Tile::Alley => "an alley",
        Tile::Tree => "a tree",
        Tile::Goal => "a goal",
    });
    if !matches!(walls, [false, false, false, false]) {
        text.say(" (walls: ")
            .list(&Direction::NAMES, &walls)
            .say(")");
    }
    text
}

const fn item<'a>(text: &'a mut Text, letters: &Spelling, index: usize) -> &'a mut Text {
    if index < letters.len() {
        text.letter(letters.get(index))
    } else {
        text.say("none")
    }
}

const fn plateaus(text: &mut Text, left: &Side, right: &Side) {
    let (
        Side::Plateau {
            corner,
            edge,
            obstacles,
            ..
        },
        Side::Plateau {
            corner: other_corner,
            edge: other_edge,
            obstacles: other_obstacles,
            ..
        },
    ) = (left, right)
    else {
        unreachable!()
    };
    text.say("the plateaus differ in ");
    if corner.0 != other_corner.0 || corner.1 != other_corner.1 {
        text.say("their corners");
    } else if let Some(at) = obstacles.differences(other_obstacles).first {
        let side = if obstacles.at(at).is_some() {
            "left"
        } else {
            "right"
        };
        text.say("the obstacle at ")
            .point(at)
            .say(", which only the ")
            .say(side)
            .say(" has");
    } else {
        text.say(if *edge as u8 != *other_edge as u8 {
            "`edge`"
        } else {
            "`blocked`"
        });
    }
}

/// The first part in which two outcomes differ.
const fn outcomes(left: Outcome, right: Outcome) -> &'static str {
    use Outcome::{Lost, Underway, Won};
    match (left, right) {
        (Underway { day: a, .. }, Underway { day: b, .. }) | (Lost { day: a }, Lost { day: b })
            if a != b =>
        {
            "the day"
        }
        (Underway { food: a, .. }, Underway { food: b, .. })
        | (Won { food: a, .. }, Won { food: b, .. })
            if a != b =>
        {
            "the food"
        }
        (Underway { water: a, .. }, Underway { water: b, .. })
        | (Won { water: a, .. }, Won { water: b, .. })
            if a != b =>
        {
            "the water"
        }
        (Underway { .. }, Underway { .. }) => "what is available",
        _ => "how the game stands",
    }
}
