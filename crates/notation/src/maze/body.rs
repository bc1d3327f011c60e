//! The lines of a text that are the maze.

use alloc::vec::Vec;

use super::legend::{Legend, Role};
use super::likeness::{self, Model, ink, is_all_symbols};
use super::{grid, header, movingai, numbers, table, thin};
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
    /// Whether each row starts with its number, which is no cell.
    pub has_row_numbers: bool,
}

impl<'a> Body<'a> {
    pub fn find(whole: &'a str, legend: &Legend, dedent: bool) -> Result<Self, Fault<'a>> {
        let mut page = Page::new(whole, |c| legend.claims(c));
        if !legend.claims('/') {
            page.comment_marks.push("//");
        }
        page.comment_marks.extend(semicolon_mark(&page, legend));
        let Some(text) = without_notes(&page, legend)? else {
            let help = "draw a maze with `#` for a wall, `.` for floor and `S` for the start";
            return Err(Fault::general("the maze is empty", help));
        };
        let mut below = text::after(page.text, text);
        if dedent {
            // The last line of a literal is only the indentation of its closing quote.
            below = below.trim_end_matches([' ', '\t']);
        }
        Ok(Body {
            text,
            above: text::before(page.text, text),
            below,
            indent: dedent.then(|| shared_indent(text)),
            has_row_numbers: false,
            page,
        })
    }

    /// What is left below `line`, if anything is.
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

/// The first block of `part` that is plainly a maze of several lines.
pub fn find_drawing<'a>(part: &'a str, legend: &Legend) -> Option<&'a str> {
    let page = Page::new(part, |c| legend.claims(c));
    page.blocks().find(|block| {
        text::split_line(block).1.is_some()
            && (is_all_symbols(block, &page, legend)
                || thin::is_drawn(block, legend)
                || movingai::has_header(block))
    })
}

fn without_notes<'a>(page: &Page<'a>, legend: &Legend) -> Result<Option<&'a str>, Fault<'a>> {
    let pieces = || page.blocks().filter_map(|block| page.trim(block));
    if pieces().nth(1).is_none() {
        return Ok(pieces().next());
    }
    let main = main_piece(page, legend).unwrap_or(page.text);
    let model = Model::new(main, page, legend);
    let is_main = |piece: &str| core::ptr::eq(piece, main);
    let own_pieces = || {
        page.blocks().filter_map(|block| {
            let piece = page.trim(block)?;
            (is_main(piece) || !model.is_note(block)).then_some(piece)
        })
    };

    let has_size = own_pieces().next().is_some_and(header::may_be_size);
    let mut others = own_pieces().skip(has_size.into());
    if let Some(stranger) = others.find(|piece| !is_main(piece) && model.is_stranger(piece)) {
        let cause = "this block has only maze symbols, but not those of the maze";
        let help = "if it is a title or note, start each of its lines with `//`";
        return Err(Fault::at(stranger.trim_start(), cause, help));
    }
    Ok(page.body(own_pieces()))
}

/// The block that is most like a maze, without the comments around it.
fn main_piece<'a>(page: &Page<'a>, legend: &Legend) -> Option<&'a str> {
    let score = |piece: &&str| likeness::score(piece, page, legend);
    let pieces = page
        .blocks()
        .filter_map(|block| Some((block, page.trim(block)?)));
    let (block, best) = pieces.max_by_key(|(_, piece)| score(piece))?;
    if block == best || text::split_line(best).1.is_some() {
        return Some(best);
    }
    // `Stage 1` has more maze symbols than the maze `S.E`. Beside a comment, it is a title.
    let is_its_size = |other: &str| {
        let (size, width) = (
            Vec::from_iter(numbers::numbers(other).take(2)),
            best.chars().count(),
        );
        other.as_ptr() < best.as_ptr()
            && header::may_be_size(other)
            && (size == [1] || size == [1, width] || size == [width, 1])
    };
    let maze = page
        .blocks()
        .filter(|other| page.trim(other) == Some(other) && !is_its_size(other))
        .filter(|other| is_all_symbols(other, page, legend))
        .max_by_key(score)
        .filter(|maze| {
            let model = Model::new(maze, page, legend);
            model.has_word(best) && model.is_note(block)
        });
    maze.or(Some(best))
}

/// The text that starts a semicolon comment, or `None` if a semicolon cannot start one.
///
/// In a table separated by semicolons, a row with an empty first cell also starts with one. There,
/// a comment needs a space after its semicolon, and the rows must have none.
fn semicolon_mark(page: &Page, legend: &Legend) -> Option<&'static str> {
    if legend.claims(';') {
        return None;
    }
    let is_start = |c| legend.role(c) == Some(Role::Start);
    let lines = || text::lines(page.text);
    // Beside a maze that has its own start, `; 2` is the number of a level.
    let has_start_elsewhere = lines().any(|line| line == "; 2")
        && lines().any(|line| {
            !line.contains(';') && line.contains(is_start) && is_all_symbols(line, page, legend)
        });
    let is_table_row = |line: &&str| {
        let mut cells = ink(line, page, legend).peekable();
        let has_later_one = line.trim().rfind(';').is_some_and(|at| at > 0);
        let is_lone_start = cells.next().is_some_and(is_start) && cells.peek().is_none();
        let is_level_number = has_start_elsewhere && *line == "; 2";
        line.contains(';')
            && !page.is_empty(line)
            && (has_later_one || (is_lone_start && !is_level_number))
            && is_all_symbols(line, page, legend)
    };
    let mut table_rows = lines().filter(is_table_row).peekable();
    if table_rows.peek().is_some() {
        return table_rows.all(|row| !row.contains("; ")).then_some("; ");
    }
    if let Some(mut rows) = rows_like_comments(page, legend) {
        return rows.any(|row| !row.contains("; ")).then_some("; ");
    }
    let is_all_semicolons = lines().all(|line| line.contains(';') || page.is_empty(line));
    Some(if is_all_semicolons { "; " } else { ";" })
}

/// The lines such as `;#`, which are a semicolon and cells, if the text has no other maze.
fn rows_like_comments<'a>(
    page: &Page<'a>,
    legend: &Legend,
) -> Option<impl Iterator<Item = &'a str>> {
    let lines = || text::lines(page.text).filter(|line| page.is_written(line));
    let is_comment = |line: &str| line.trim_start().starts_with(';');
    let rows = move || {
        let has_only_cells = |line: &str| line.split(';').all(|it| table::is_cell(it, legend));
        lines().filter(move |line| is_comment(line) && has_only_cells(line))
    };
    // A lone `; 1` beside other text is the number of a level.
    let first = rows().next()?;
    let is_level_number = first.starts_with("; ")
        && numbers::is_numbers(first)
        && rows().nth(1).is_none()
        && lines().nth(1).is_some();
    let map_legend = legend.for_movingai();
    let has_other_maze = lines().filter(|line| !is_comment(line)).any(|line| {
        is_all_symbols(line, page, legend)
            || is_all_symbols(line, page, &map_legend)
            || line
                .split([',', ';', '\t', ' '])
                .all(|it| table::is_cell(it, legend))
            || thin::is_drawn(line, legend)
    });
    (!is_level_number && !has_other_maze).then(rows)
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

fn shared_indent(text: &str) -> usize {
    let rows = text::lines(text).filter(|line| !line.trim().is_empty());
    rows.map(indent).min().unwrap_or(0)
}
