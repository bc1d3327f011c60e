//! What the terminal's pictures share: their glyphs, and the choice of which part of a grid to
//! show.

use std::io::{self, IsTerminal};
use std::ops::RangeInclusive;

use anstyle::{AnsiColor, Style};

/// The characters and lines that a picture may fill.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: usize,
    pub height: usize,
}

impl Room {
    /// The largest picture to print. A pipe has no size and a terminal scrolls, but nobody reads a
    /// larger picture.
    const MOST: Self = Self {
        width: 400,
        height: 200,
    };

    /// The room for a picture that is printed once. The terminal can scroll, so only its width
    /// matters.
    pub fn of_stdout() -> Self {
        let terminal = io::stdout().is_terminal().then(Self::of_terminal);
        Self {
            width: terminal.map_or(Self::MOST.width, |room| room.width),
            ..Self::MOST
        }
    }

    pub fn of_terminal() -> Self {
        // A serial line or a bare pseudo-terminal reports its size as 0 by 0.
        let size = crossterm::terminal::size().ok();
        let (width, height) = size
            .filter(|size| size.0 > 0 && size.1 > 0)
            .unwrap_or((80, 24));
        Self {
            width: width.into(),
            height: height.into(),
        }
    }
}

/// Selects at most `most` cells of `0..=last`, with `focus` as near the middle as possible.
pub fn around(focus: usize, last: usize, most: usize) -> RangeInclusive<usize> {
    let reach = most.saturating_sub(1).min(last);
    let first = focus.saturating_sub(reach / 2).min(last - reach);
    first..=first + reach
}

/// `3 to 9`.
pub fn spelled(range: &RangeInclusive<usize>) -> String {
    format!("{} to {}", range.start(), range.end())
}

/// One cell of a picture. Both forms are two characters wide, which makes a cell about square.
#[derive(Clone, Copy)]
pub struct Glyph {
    emoji: &'static str,
    ascii: &'static str,
    style: Style,
}

impl Glyph {
    pub const fn plain(text: &'static str) -> Self {
        Self {
            emoji: text,
            ascii: text,
            style: Style::new(),
        }
    }

    pub const fn new(emoji: &'static str, ascii: &'static str, colour: AnsiColor) -> Self {
        Self {
            emoji,
            ascii,
            style: colour.on_default(),
        }
    }

    pub fn text(self, ascii: bool) -> String {
        let (style, text) = (self.style, if ascii { self.ascii } else { self.emoji });
        // Padding stays outside the colour, so that it can be trimmed from the end of a line.
        let mark = text.trim_end();
        format!("{style}{mark}{style:#}{}", &text[mark.len()..])
    }
}
