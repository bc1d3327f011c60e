//! A plateau, drawn for an error.

use crate::engine::position::Point;
use crate::report::{Dots, GridView, PathView, Span, Text, Window, is_at};
use crate::values::{Heading, Pose, Square, Tile};

/// A plateau as a constant.
pub struct Map {
    pub corner: (u32, u32),
    pub obstacles: &'static GridView,
    /// The obstacles again, with the parked rovers and the scents.
    pub terrain: &'static GridView,
}

impl Map {
    pub const fn contains(&self, (x, y): Point) -> bool {
        0 <= x && x <= self.corner.0 as i64 && 0 <= y && y <= self.corner.1 as i64
    }

    pub const fn has_scent(&self, point: Point) -> bool {
        matches!(
            self.terrain.at(point),
            Some(Square {
                tile: Tile::Alley,
                ..
            })
        )
    }

    /// What is in the way at `point`, in words.
    pub const fn blocker(&self, point: Point) -> &'static str {
        if self.obstacles.at(point).is_some() {
            "an obstacle"
        } else {
            "a parked rover"
        }
    }
}

/// What a picture shows besides the plateau.
pub struct Picture<'a> {
    pub map: &'a Map,
    pub rover: Pose,
    pub path: &'a PathView,
    /// The cell that the rover failed to enter.
    pub crash: Option<Point>,
    /// Where it was expected.
    pub target: Option<Point>,
}

pub const fn point(pose: Pose) -> Point {
    (pose.x as i64, pose.y as i64)
}

/// The rover's glyph.
pub const fn arrow(heading: Heading) -> &'static str {
    match heading {
        Heading::North => "⏫",
        Heading::East => "⏩",
        Heading::South => "⏬",
        Heading::West => "⏪",
    }
}

impl Picture<'_> {
    /// Draws the plateau with north at the top, or the part around `focus` if it is large.
    pub const fn draw(&self, text: &mut Text, focus: Point) {
        let (width, height) = (self.map.corner.0 as i64 + 1, self.map.corner.1 as i64 + 1);
        // A rover can land far off the plateau. Then the nearest part is shown.
        let x = if focus.0 > width { width } else { focus.0 };
        let y = if focus.1 > height { height } else { focus.1 };
        let window = Window {
            rows: Span::around(y, height, 17),
            columns: Span::around(x, width, 25),
        };
        let mut dots = Dots::none(window);
        dots.add_path(self.path, true);

        let mut y = window.rows.last;
        while y >= window.rows.first {
            window.gutter(text, y);
            let mut x = window.columns.first;
            while x <= window.columns.last {
                let is_on_path = dots.row(y) >> (x - window.columns.first) & 1 == 1;
                text.say(self.glyph((x, y), is_on_path));
                x += 1;
            }
            text.line();
            y -= 1;
        }
        window.ruler(text, 0, 2);
        if !window.is_whole() {
            text.line().say("    (part of a plateau with the corner ");
            text.point((width - 1, height - 1)).say(")");
        }
    }

    /// Every glyph is two columns wide in a terminal.
    const fn glyph(&self, at: Point, is_on_path: bool) -> &'static str {
        if is_at(self.crash, at) {
            return "💥";
        } else if is_at(Some(point(self.rover)), at) {
            return arrow(self.rover.heading);
        } else if is_at(self.target, at) {
            return "🎯";
        } else if !self.map.contains(at) {
            return "  ";
        }
        match self.map.terrain.at(at) {
            Some(Square {
                tile: Tile::Tree, ..
            }) if self.map.obstacles.at(at).is_some() => "🪨",
            Some(Square {
                tile: Tile::Tree, ..
            }) => "🤖",
            _ if is_on_path => "o ",
            _ => ". ",
        }
    }
}
