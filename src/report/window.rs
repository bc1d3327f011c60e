//! The part of a map that an error shows, and the numbers along its sides.

use super::Text;
use crate::engine::number::Number;
use crate::engine::position::Point;
use crate::engine::retrace::Drawn;

/// Consecutive rows or columns.
#[derive(Clone, Copy)]
pub struct Span {
    pub first: i64,
    pub last: i64,
    /// How many the whole map has.
    len: i64,
}

impl Span {
    /// At most `most` of `0..len`, centred on `focus` as far as they can be.
    /// A focus just off the map is kept in view.
    pub const fn around(focus: i64, len: i64, most: i64) -> Self {
        let lowest = if focus < 0 { focus } else { 0 };
        let highest = if focus >= len { focus } else { len - 1 };
        let mut first = focus - most / 2;
        if first > highest - most + 1 {
            first = highest - most + 1;
        }
        if first < lowest {
            first = lowest;
        }
        let last = if first + most - 1 < highest {
            first + most - 1
        } else {
            highest
        };
        Self { first, last, len }
    }

    pub const fn only(index: i64, len: i64) -> Self {
        Self {
            first: index,
            last: index,
            len,
        }
    }

    const fn is_whole(self) -> bool {
        self.first <= 0 && self.last >= self.len - 1
    }

    pub const fn is_on_the_map(self, index: i64) -> bool {
        0 <= index && index < self.len
    }
}

/// The rows and columns of a picture.
#[derive(Clone, Copy)]
pub struct Window {
    pub rows: Span,
    pub columns: Span,
}

impl Window {
    pub const fn is_whole(self) -> bool {
        self.rows.is_whole() && self.columns.is_whole()
    }

    /// Starts a line of the picture with the row's number, if it has one.
    pub const fn gutter(self, text: &mut Text, row: i64) {
        let width = Text::width_of(self.rows.last) + 4;
        if self.rows.is_on_the_map(row) {
            text.aligned(row, width).say(" ");
        } else {
            text.spaces(width + 1);
        }
    }

    /// Writes the line of column numbers, for cells that start every `pitch` characters from `inset`.
    /// It numbers every column if there is room, and otherwise every fifth or tenth.
    pub const fn ruler(self, text: &mut Text, inset: i64, pitch: i64) {
        let widest = Text::width_of(self.columns.last);
        let every = if widest < pitch {
            1
        } else if widest < 5 * pitch {
            5
        } else {
            10
        };
        self.gutter(text, -1);
        let (mut column, mut owed) = (self.columns.first, inset);
        while column <= self.columns.last {
            if self.columns.is_on_the_map(column) && column % every == 0 {
                text.spaces(owed).number(column);
                owed = -Text::width_of(column);
            }
            owed += pitch;
            column += 1;
        }
    }
}

impl Text {
    /// Says under a picture that the start of a long path is left out.
    pub(crate) const fn note_what_is_drawn(&mut self, tried: i64, noun: &str) {
        let drawn = Drawn::VALUE as i64;
        if tried > drawn {
            self.line()
                .say("    (the path shows the last ")
                .count(drawn, noun)
                .say(")");
        }
    }
}

/// Whether `mark` is at `point`.
pub const fn is_at(mark: Option<Point>, point: Point) -> bool {
    matches!(mark, Some((first, second)) if first == point.0 && second == point.1)
}
