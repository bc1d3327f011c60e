//! The words of the maze's errors.

use super::picture::Picture;
use super::view::MazeView;
use crate::engine::position::Point;
use crate::limits::SOLVE_CELLS;
use crate::report::{GridView, PathView, Text, is_at};
use crate::values::{Barrier, Direction};

/// What an assertion wanted.
#[derive(Clone, Copy)]
pub enum Expected {
    Anywhere,
    At(Point),
    Out,
    Sealed,
}

/// What the trait solver found out about a route that did not do as claimed.
pub struct Failure {
    pub maze: MazeView,
    pub expected: Expected,
    /// The length of the route.
    pub moves: i64,
    /// How many moves were tried, and so the number of the last.
    pub tried: i64,
    pub last: Direction,
    pub is_running: bool,
    pub is_out: bool,
    pub barrier: Option<Barrier>,
    pub santa: Point,
    /// The cell that the last move led to.
    pub place: Point,
    pub path: &'static PathView,
    /// Which of [`Direction::ALL`] are open to Santa.
    pub open: [bool; 4],
}

/// A headline, a picture and a hint.
pub const fn failure(failure: &Failure) -> Text {
    let mut text = Text::new();
    failure.headline(&mut text);
    failure.picture(text.paragraph());
    failure.hint(text.paragraph());
    text.line();
    text
}

impl Failure {
    const fn headline(&self, text: &mut Text) {
        if let Some(barrier) = self.barrier {
            self.last_move(text)
                .say(" is blocked by ")
                .say(barrier.name());
            match barrier {
                Barrier::Tree => text.say(" at ").cell(self.place),
                Barrier::Wall | Barrier::Edge => text.say(" next to ").cell(self.santa),
            };
            return;
        }
        if !self.is_running {
            self.last_move(text).say(" comes after Santa has escaped");
            return;
        }
        match self.expected {
            Expected::Sealed => text
                .say("the maze has a way out, in ")
                .count(self.moves, "move"),
            Expected::At(target) if self.is_out => text
                .say("Santa escapes, but was expected to end at ")
                .cell(target),
            Expected::At(target) => {
                text.say("the route ends at ").cell(self.santa);
                text.say(", but was expected to end at ").cell(target)
            }
            Expected::Anywhere | Expected::Out => {
                text.say("the route ends at ")
                    .cell(self.santa)
                    .say(" after ");
                text.count(self.moves, "move")
                    .say(", with Santa still in the maze")
            }
        };
    }

    const fn last_move<'a>(&self, text: &'a mut Text) -> &'a mut Text {
        text.say("move ")
            .number(self.tried)
            .say(" (")
            .say(self.last.name())
            .say(")")
    }

    const fn picture(&self, text: &mut Text) {
        let mut picture = Picture {
            path: self.path,
            ..Picture::of(&self.maze)
        };
        if self.maze.santa.is_none() {
            return picture.draw(text, (0, 0));
        }
        picture.santa = Some(self.santa);
        match (self.barrier, self.expected) {
            (Some(Barrier::Wall), _) => picture.wall_hit = Some(self.last),
            (Some(_), _) => picture.crash = Some(self.place),
            (None, Expected::At(target)) if self.is_running => picture.target = Some(target),
            (None, _) => {}
        }
        picture.draw(text, self.place);
        text.note_what_is_drawn(self.tried, "move");
    }

    const fn hint(&self, text: &mut Text) {
        text.say("    ");
        match self.expected {
            _ if self.is_out && !self.is_running => {
                text.count(self.moves - self.tried + 1, "move")
                    .say(" left over");
                if self.tried > 1 {
                    text.say(": the route should end with move ")
                        .number(self.tried - 1);
                }
            }
            Expected::Sealed => {
                text.say("`Solve` gives this route, and `assert_solvable!` accepts this maze");
            }
            Expected::At(target)
                if self.is_out && is_at(Some(self.santa), target) && self.maze.contains(target) =>
            {
                text.say(
                    "that cell is a goal, and entering it is the escape: use `assert_escapes!`",
                );
            }
            Expected::At(target) if self.is_running => {
                text.say("    ends: ");
                if self.is_out {
                    text.say("outside")
                } else {
                    text.cell(self.santa)
                }
                .say(" 🎅")
                .line();
                text.say("    expected: ").cell(target);
                text.say(if self.maze.contains(target) {
                    " 🎯"
                } else {
                    ", which is off the grid"
                });
            }
            _ => {
                text.say("open from here: ")
                    .list(&Direction::NAMES, &self.open);
                if let Some(Barrier::Edge) = self.barrier {
                    text.line()
                        .say("    a maze with goals is only left by a goal 🍪");
                }
            }
        }
    }
}

/// For a maze in which Santa can only reach the cells in `seen`.
pub const fn sealed(maze: &MazeView, seen: &GridView) -> Text {
    let mut text = Text::new();
    let Some(santa) = maze.santa else {
        unreachable!()
    };
    text.say("the maze has no way out: from ")
        .cell(santa)
        .say(", Santa can reach only ");
    text.count(seen.count(), "cell").paragraph();
    Picture {
        region: Some(seen),
        ..Picture::of(maze)
    }
    .draw(&mut text, santa);
    text.paragraph()
        .say("    the dots show where he can go; ")
        .say(if maze.has_goals {
            "open a way from there to a goal 🍪"
        } else {
            "open a way from there through the border"
        });
    text.line();
    text
}

/// For a maze that is past the limit of the search.
pub const fn too_large(rows: usize, columns: usize) -> Text {
    let mut text = Text::new();
    text.say("a maze of ")
        .count(rows as i64, "row")
        .say(" and ")
        .count(columns as i64, "column");
    text.say(" is too large for the trait solver to search")
        .paragraph();
    text.say("    the limit is ")
        .count(SOLVE_CELLS as i64, "cell");
    text.say("; call `typewalk::runtime::Maze::solve` in a test instead")
        .line();
    text
}

impl Text {
    /// `row 3, column 0`.
    pub(crate) const fn cell(&mut self, (row, column): Point) -> &mut Self {
        self.say("row ").number(row).say(", column ").number(column)
    }
}
