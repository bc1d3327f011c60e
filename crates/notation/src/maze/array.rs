//! Mazes written as a TypeScript or JSON array, whose rows are arrays of cells or strings.
//!
//! ```text
//! type Maze = [
//!   ["🎄", "🎅", "🎄"], // comments and trailing commas are fine
//!   ["🎄", "  ", "🎄"],
//! ];
//! ```

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::tokens::{QUOTES, skip_trivia, split_string};
use super::{Alphabet, Grid, Legend, find, grid, plain, table};
use crate::error::Fault;
use crate::{limits, text};

const HOW_TO_WRITE: &str = "write the maze as one array of rows, as in `[[1, 2, 1], [1, 0, 1]]`";

/// Where an array starts. Both slices run to the end of the text.
#[derive(Clone, Copy)]
pub struct Opening<'a> {
    /// From `type Maze =` or the like, if the array has a name.
    statement: &'a str,
    bracket: &'a str,
}

impl<'a> Opening<'a> {
    /// The text from the array on, if its rows are arrays of cells and not strings.
    pub fn cells(&self) -> Option<&'a str> {
        let first_row = skip_trivia(&self.bracket[1..]);
        first_row.starts_with('[').then_some(first_row)
    }

    /// Whether the array is only part of a note, such as `route = ["up"]`, below a drawn maze.
    pub fn is_in_note(&self, whole: &str, legend: &Legend) -> bool {
        let above = skip_trivia(text::before(whole, self.statement));
        find::drawing(above, legend).is_some()
    }
}

/// Finds the first array of rows that starts a line or follows a `=`.
pub fn find(whole: &str) -> Result<Option<Opening<'_>>, Fault<'_>> {
    if !whole.contains('[') {
        return Ok(None);
    }
    let mut statement = skip_trivia(whole);
    if statement
        .strip_prefix('{')
        .is_some_and(|rest| skip_trivia(rest).starts_with('"'))
    {
        let cause = "this is a JSON object, whose fields have no agreed meaning";
        let help = "keep only the array of rows, and give any marks with {start} and {goal}";
        return Err(Fault::at(statement, cause, help));
    }
    while !statement.is_empty() {
        let line = text::split_line(statement).0;
        let bracket = match line.split_once('=') {
            Some((name, value)) if !line.starts_with('[') && !name.contains("//") => {
                skip_trivia(text::span(whole, value, text::end(whole)))
            }
            _ => statement,
        };
        let mut looked_to = bracket;
        if let Some(inside) = bracket.strip_prefix('[') {
            looked_to = skip_trivia(inside);
            if looked_to.starts_with(['[', ']']) || looked_to.starts_with(QUOTES) {
                return Ok(Some(Opening { statement, bracket }));
            }
        }
        // Continue from the furthest point seen, so that no comment is searched twice.
        let next_line = text::after(whole, line);
        statement = skip_trivia(core::cmp::min_by_key(next_line, looked_to, |rest| {
            rest.len()
        }));
    }
    Ok(None)
}

/// Reads the array at `opening`, and gives the line numbers of the text around it.
pub fn read<'a>(
    whole: &'a str,
    opening: Opening<'a>,
    legend: Legend,
) -> Result<(Grid<'a>, Vec<RangeInclusive<usize>>), Fault<'a>> {
    let (mut grid, mut rest) = Reader::run(opening.bracket, legend.clone())?;
    // A comment may hold any character, so Pac-Man is detected from the cells, which are then read
    // again.
    if grid.used.is_pac_man(&legend) {
        (grid, rest) = Reader::run(opening.bracket, legend.for_pac_man())?;
    }
    let below = after_statement(rest)?;
    if let Some(second) = find(below)? {
        let cause = "a second array starts here";
        return Err(Fault::at(second.bracket, cause, "keep one maze in a file"));
    }
    let mut skipped = Vec::new();
    for part in [text::before(whole, opening.statement), below] {
        let notes = skip_trivia(part).trim_end();
        if !notes.is_empty() {
            check_notes(notes, &grid.legend)?;
            skipped.push(text::line_numbers(whole, notes));
        }
    }
    Ok((grid, skipped))
}

/// Skips the `as const;` or the like that may follow the closing bracket on its line.
fn after_statement(rest: &str) -> Result<&str, Fault<'_>> {
    let line = text::split_line(rest).0;
    let (code, _) = text::split_while(line, |c| c != '/' && c != ';');
    match code.split_whitespace().next() {
        None | Some("as" | "satisfies") => Ok(text::after(rest, code).trim_start_matches(';')),
        Some(_) => Err(unexpected(code.trim_start(), "the end of the maze")),
    }
}

/// Checks the text around the array. It must not contain a second maze, or rows that a misplaced
/// bracket has left outside the array.
fn check_notes<'a>(notes: &'a str, legend: &Legend) -> Result<(), Fault<'a>> {
    let is_cell = |c: char| c.is_ascii_digit() || QUOTES.contains(&c);
    for line in text::lines(notes).map(str::trim_start) {
        let is_row = line
            .strip_prefix('[')
            .is_some_and(|row| row.trim_start().starts_with(is_cell));
        if is_row || line.starts_with(']') {
            return Err(Fault::at(
                line,
                "this line is outside the maze's brackets",
                HOW_TO_WRITE,
            ));
        }
    }
    match find::drawing(notes, legend) {
        Some(block) => Err(grid::second_block(block)),
        None => Ok(()),
    }
}

fn unexpected<'a>(at: &'a str, expected: &str) -> Fault<'a> {
    let cause = match at.chars().next() {
        Some(found) => format!("expected {expected}, but found {found:?}"),
        None => format!("expected {expected}, but the text ends"),
    };
    Fault::at(at, cause, HOW_TO_WRITE)
}

struct Reader<'a> {
    rest: &'a str,
    grid: Grid<'a>,
    /// The content of the last string.
    string: String,
    /// Whether an alley is two spaces wide, in a row that is written as one string.
    is_wide: bool,
}

impl<'a> Reader<'a> {
    /// Reads the array that opens at `bracket`, and returns what follows it too.
    fn run(bracket: &'a str, legend: Legend) -> Result<(Grid<'a>, &'a str), Fault<'a>> {
        let mut reader = Reader {
            rest: bracket,
            grid: Grid::new(legend),
            string: String::new(),
            is_wide: false,
        };
        if skip_trivia(&bracket[1..]).starts_with(QUOTES) {
            let mut used = Alphabet::new();
            reader.list(&mut |reader| reader.note_symbols(&mut used))?;
            reader.is_wide = used.is_wide(&reader.grid.legend);
            reader.rest = bracket;
            reader.list(&mut Reader::string_row)?;
        } else {
            reader.list(&mut Reader::row)?;
        }
        if reader.grid.rows == 0 {
            return Err(Fault::at(bracket, "the array is empty", HOW_TO_WRITE));
        }
        Ok((reader.grid, reader.rest))
    }

    /// Reads from `[` to `]`, and returns the place of the `]`. Commas are optional, because NumPy
    /// prints none.
    fn list(
        &mut self,
        item: &mut impl FnMut(&mut Self) -> Result<(), Fault<'a>>,
    ) -> Result<&'a str, Fault<'a>> {
        let opening = self.rest;
        self.rest = skip_trivia(&opening[1..]);
        while !self.rest.starts_with(']') {
            if self.rest.is_empty() {
                return Err(Fault::at(opening, "this '[' is never closed", HOW_TO_WRITE));
            }
            item(self)?;
            self.rest = skip_trivia(self.rest);
            if let Some(rest) = self.rest.strip_prefix(',') {
                self.rest = skip_trivia(rest);
            }
        }
        let closing = self.rest;
        self.rest = &closing[1..];
        Ok(closing)
    }

    fn row(&mut self) -> Result<(), Fault<'a>> {
        if !self.rest.starts_with('[') {
            return Err(unexpected(self.rest, "'[' or ']'"));
        }
        let closing = self.list(&mut Reader::cell)?;
        self.grid.end_row(closing)
    }

    fn cell(&mut self) -> Result<(), Fault<'a>> {
        let at = self.rest;
        if at.starts_with('[') {
            let (most, things) = (limits::NESTING, "levels of brackets");
            return Err(Fault::over_limit(
                at,
                "this '['",
                most,
                things,
                HOW_TO_WRITE,
            ));
        }
        let content = if at.starts_with(QUOTES) {
            self.rest = split_string(at, &mut self.string)?;
            self.string.as_str()
        } else {
            let is_bare = |c: char| !c.is_whitespace() && !matches!(c, ',' | '[' | ']' | '/');
            let bare;
            (bare, self.rest) = text::split_while(at, is_bare);
            bare
        };
        if content.is_empty() {
            let help = "give every cell a symbol; an alley is `\" \"`";
            return Err(Fault::at(at, "this cell is empty", help));
        }
        let symbol = table::symbol(content, &self.grid.legend)
            .ok_or_else(|| table::not_one_symbol(content, at))?;
        self.grid.push(symbol, at)
    }

    fn read_string(&mut self) -> Result<(), Fault<'a>> {
        if !self.rest.starts_with(QUOTES) {
            return Err(unexpected(self.rest, "a row in quotes"));
        }
        self.rest = split_string(self.rest, &mut self.string)?;
        Ok(())
    }

    fn note_symbols(&mut self, used: &mut Alphabet) -> Result<(), Fault<'a>> {
        self.read_string()?;
        let known = self
            .string
            .chars()
            .filter(|&c| self.grid.legend.role(c).is_some());
        known.for_each(|symbol| used.add(symbol));
        Ok(())
    }

    fn string_row(&mut self) -> Result<(), Fault<'a>> {
        let at = self.rest;
        self.read_string()?;
        let quoted = text::before(at, self.rest);
        let written = &quoted[1..quoted.len() - 1];
        if written == self.string {
            plain::push_cells(&mut self.grid, written, self.is_wide, |here| here)?;
        } else {
            // Escapes shift the characters, so a fault is reported at the opening quote.
            plain::push_cells(&mut self.grid, &self.string, self.is_wide, |_| at)?;
        }
        self.grid.end_row(text::end(written))
    }
}
