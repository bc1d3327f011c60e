//! The lines of a text that are the maze.

use super::{grid, numbers};
use crate::error::Fault;
use crate::notes::Page;
use crate::text;

#[derive(Clone)]
pub struct Body<'a> {
    pub page: Page<'a>,
    /// From the start of the first visible row to the end of the last.
    pub text: &'a str,
    pub above: &'a str,
    pub below: &'a str,
    /// The bytes to drop from the start of each line, if the text is an indented literal.
    indent: Option<usize>,
    /// Whether each row starts with its number, which is not a cell.
    pub has_row_numbers: bool,
}

impl<'a> Body<'a> {
    /// `text` is the part of `page` that is the maze.
    pub fn new(page: Page<'a>, text: &'a str, dedent: bool) -> Self {
        let mut below = text::after(page.text, text);
        if dedent {
            // The last line of a literal is only the indentation of its closing quote.
            below = below.trim_end_matches([' ', '\t']);
        }
        Body {
            text,
            above: text::before(page.text, text),
            below,
            indent: dedent.then(|| shared_indent(text)),
            has_row_numbers: false,
            page,
        }
    }

    /// The part of the maze below `line`, or `None` if nothing is left.
    pub fn after(&self, line: &str) -> Option<Self> {
        let rest = text::after(self.text, line);
        let text = self.page.trim(rest)?;
        Some(Body {
            text,
            above: text::before(rest, text),
            indent: self.indent.map(|_| shared_indent(text)),
            ..self.clone()
        })
    }

    pub fn rows(&self) -> impl Iterator<Item = &'a str> + Clone {
        text::lines(self.text).map(|line| {
            if self.has_row_numbers {
                numbers::split_row_number(line).map_or(line, |(_, row)| row)
            } else {
                self.dedent(line)
            }
        })
    }

    pub fn dedent(&self, line: &'a str) -> &'a str {
        &line[self.indent.unwrap_or(0).min(indent(line))..]
    }

    /// Refuses an empty line between rows, for the forms in which it cannot be a row of floor.
    pub fn expect_one_block(&self) -> Result<(), Fault<'a>> {
        let mut from_gap = text::lines(self.text).skip_while(|line| !self.page.is_empty(line));
        match from_gap.find(|line| !self.page.is_empty(line)) {
            Some(second) => Err(grid::second_block(second.trim_start())),
            None => Ok(()),
        }
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

fn shared_indent(text: &str) -> usize {
    let rows = text::lines(text).filter(|line| !line.trim().is_empty());
    rows.map(indent).min().unwrap_or(0)
}
