//! Width and alignment for text that is written in pieces.

use core::fmt::{Alignment, Display, Formatter, Result, Write};

/// Like `Formatter::pad`, with no need for a `String`. If there is a width, it calls `write` once
/// to measure the text, and once more to print it.
pub fn pad(f: &mut Formatter<'_>, write: impl Fn(&mut dyn Write) -> Result) -> Result {
    let Some(width) = f.width() else {
        return write(f);
    };
    let mut counter = CharCounter(0);
    write(&mut counter)?;
    let (spare, fill) = (width.saturating_sub(counter.0), f.fill());
    let before = match f.align() {
        Some(Alignment::Right) => spare,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Left) | None => 0,
    };
    (0..before).try_for_each(|_| f.write_char(fill))?;
    write(f)?;
    (before..spare).try_for_each(|_| f.write_char(fill))
}

/// Writes the items with `separator` between them, and pads the whole.
pub fn pad_list(
    f: &mut Formatter<'_>,
    items: impl Iterator<Item: Display> + Clone,
    separator: &str,
) -> Result {
    pad(f, |out| {
        items.clone().enumerate().try_for_each(|(index, item)| {
            write!(out, "{}{item}", if index == 0 { "" } else { separator })
        })
    })
}

struct CharCounter(usize);

impl Write for CharCounter {
    fn write_str(&mut self, text: &str) -> Result {
        self.0 += text.chars().count();
        Ok(())
    }
}
