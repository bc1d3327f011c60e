//! The words of the rover's errors.

use super::picture::{Map, Picture, arrow, point};
use crate::engine::position::Point;
use crate::report::{PathView, Text, is_at};
use crate::values::Pose;

/// What an assertion wanted.
#[derive(Clone, Copy)]
pub enum Expected {
    Anywhere,
    Pose(Pose),
    Line(Member),
}

/// A rover of a mission, and its line of the expected output.
#[derive(Clone, Copy)]
pub struct Member {
    pub number: usize,
    /// The line of the mission on which it lands.
    pub line: usize,
    pub end: Pose,
    pub is_lost: bool,
}

/// What stopped a rover.
#[derive(Clone, Copy)]
pub enum Trouble {
    HitObstacle,
    HitEdge,
    Unrecognised,
    Fell,
    LandedOff,
    LandedOnObstacle,
}

/// What the trait solver found out about a drive that did not go as claimed.
pub struct Failure {
    pub map: Map,
    pub expected: Expected,
    /// The length of the script.
    pub commands: i64,
    /// How many commands were tried, and so the number of the last.
    pub tried: i64,
    pub last: char,
    pub trouble: Option<Trouble>,
    pub rover: Pose,
    /// The cell that the rover failed to enter; or its own, if there is none.
    pub place: Point,
    pub path: &'static PathView,
    /// Whether it could go forward from where it is, and backward.
    pub open: [bool; 2],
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
    const fn has_landed(&self) -> bool {
        !matches!(
            self.trouble,
            Some(Trouble::LandedOff | Trouble::LandedOnObstacle)
        )
    }

    const fn is_lost(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Fell))
    }

    /// The end that was expected, and whether as lost, if the error is about the end.
    const fn missed_end(&self) -> Option<(Pose, bool)> {
        match self.expected {
            Expected::Pose(end) if self.trouble.is_none() => Some((end, false)),
            Expected::Line(member) if self.has_landed() => Some((member.end, member.is_lost)),
            _ => None,
        }
    }

    const fn headline(&self, text: &mut Text) {
        if let (Some((end, is_lost)), None) = (self.missed_end(), self.trouble) {
            self.who(text).say(" ends at ").end(self.rover, false);
            text.say(", but was expected to end at ").end(end, is_lost);
            return;
        }
        if let Some((end, is_lost)) = self.missed_end() {
            self.who(text)
                .say(" does not end at ")
                .end(end, is_lost)
                .say(": ");
        }
        match self.trouble {
            Some(Trouble::HitObstacle) => {
                self.last_command(text)
                    .say(" is blocked by ")
                    .say(self.map.blocker(self.place));
                text.say(" at ").point(self.place)
            }
            Some(Trouble::HitEdge) => {
                self.last_command(text)
                    .say(" is blocked by the edge next to ");
                text.point(point(self.rover))
            }
            Some(Trouble::Fell) => {
                self.last_command(text)
                    .say(" loses the rover over the edge next to ");
                text.point(point(self.rover))
            }
            Some(Trouble::Unrecognised) => {
                text.say("command ")
                    .number(self.tried)
                    .say(" ('")
                    .letter(self.last);
                text.say("') is unknown, with the rover at ")
                    .point(self.place)
            }
            Some(Trouble::LandedOff) => self
                .who(text)
                .say(" lands off the plateau at ")
                .point(self.place),
            Some(Trouble::LandedOnObstacle) => {
                self.who(text)
                    .say(" lands on ")
                    .say(self.map.blocker(self.place));
                text.say(" at ").point(self.place)
            }
            None => unreachable!(),
        };
    }

    const fn who<'a>(&self, text: &'a mut Text) -> &'a mut Text {
        match self.expected {
            Expected::Line(Member { number, line, .. }) => text
                .say("rover ")
                .number(number as i64)
                .say(" (line ")
                .number(line as i64)
                .say(")"),
            _ => text.say("the rover"),
        }
    }

    const fn last_command<'a>(&self, text: &'a mut Text) -> &'a mut Text {
        text.say("command ")
            .number(self.tried)
            .say(" (")
            .letter(self.last)
            .say(")")
    }

    const fn picture(&self, text: &mut Text) {
        let crash = match self.trouble {
            None | Some(Trouble::Unrecognised) => None,
            Some(_) => Some(self.place),
        };
        let target = match self.missed_end() {
            Some((end, _)) => Some(point(end)),
            None => None,
        };
        let picture = Picture {
            map: &self.map,
            rover: self.rover,
            path: self.path,
            crash,
            target,
        };
        picture.draw(text, self.place);
        text.note_what_is_drawn(self.tried, "command");
    }

    const fn hint(&self, text: &mut Text) {
        text.say("    ");
        if let Some((end, is_lost)) = self.missed_end() {
            text.say("    ends: ")
                .end(self.rover, self.is_lost())
                .say(" ");
            text.say(arrow(self.rover.heading)).line();
            text.say("    expected: ").end(end, is_lost);
            if !self.map.contains(point(end)) {
                text.say(", which is off the plateau");
            } else if !is_at(Some(point(self.rover)), point(end))
                && !is_at(Some(self.place), point(end))
            {
                text.say(" 🎯");
            }
            if is_lost && self.map.has_scent(point(self.rover)) {
                text.line().say("    a lost rover has left its scent here, so a move off the plateau is ignored");
            }
            return;
        }
        match self.trouble {
            Some(Trouble::LandedOff) => {
                let (x, y) = self.map.corner;
                text.say("the plateau runs from (0, 0) to ")
                    .point((x as i64, y as i64))
            }
            Some(Trouble::LandedOnObstacle) => text.say("land it on a free cell, shown as a dot"),
            Some(Trouble::Unrecognised) => text.say("the commands are F (or M), B, L and R"),
            _ => {
                let [forward, backward] = self.open;
                text.say("the rover is at ")
                    .end(self.rover, false)
                    .say(", with ");
                text.count(self.commands - self.tried, "command")
                    .say(" still to come")
                    .line();
                text.say("    open from here: ");
                text.list(&["F", "B", "L", "R"], &[forward, backward, true, true])
            }
        };
    }
}

impl Text {
    /// `(3, 0)`.
    pub(crate) const fn point(&mut self, (x, y): Point) -> &mut Self {
        self.say("(").number(x).say(", ").number(y).say(")")
    }

    /// The kata's output line: `3 0 N`, or `3 0 N LOST`.
    pub(crate) const fn end(&mut self, pose: Pose, is_lost: bool) -> &mut Self {
        self.number(pose.x as i64)
            .say(" ")
            .number(pose.y as i64)
            .say(" ");
        self.letter(pose.heading.letter())
            .say(if is_lost { " LOST" } else { "" })
    }
}
