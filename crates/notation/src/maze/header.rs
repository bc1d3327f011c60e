//! Lines of numbers above a maze: its size, or the numbers of its columns.
//!
//! ```text
//! 3 5        0,1,2,3,4
//! #####      1,1,1,1,1
//! #S.E#      1,2,0,3,1
//! #####      1,1,1,1,1
//! ```
//!
//! Digits are maze symbols too, so a header can look exactly like a row. It is skipped only if its
//! numbers match the maze below it.

use alloc::format;
use alloc::vec::Vec;

use super::grid::spell_size;
use super::legend::{Legend, Role};
use super::numbers::{TIMES, digits, is_numbers, numbers, split_row_number};
use super::{Body, Grid, Options};
use crate::error::Fault;
use crate::text;

/// The most lines in a header. Those after the size may give the start, the goal or anything else.
const MOST_LINES: usize = 8;

/// A grid, and the text that it was read from.
type Rows<'a> = (Grid<'a>, &'a str);

/// Reads `body` with `read_rows`, skipping its header if it has one.
pub fn read<'a>(
    body: &Body<'a>,
    legend: &Legend,
    options: &Options,
    read_rows: impl Fn(&Body<'a>) -> Result<Grid<'a>, Fault<'a>>,
) -> Result<Rows<'a>, Fault<'a>> {
    let read = |body: &Body<'a>| read_rows(body).map(|grid| (grid, body.text));
    let whole = read(body);
    let blame = |fault| blame_first_line(fault, body, read);
    let first = body.rows().next().unwrap_or_default();
    let is_named_as_cells = digits(first).all(|digit| legend.claims(digit));
    if !is_numbers(first) || (whole.is_ok() && is_named_as_cells) {
        return whole.map_err(blame);
    }

    let width = body.rows().map(cells).max().unwrap_or(0);
    let is_short = |line: &&str| is_numbers(line) && cells(line) < width;
    let is_out_of_place = is_short(&first) && has_other_walls(body, legend);
    let has_one_start = |(grid, _): &Rows| grid.second_start.is_none() || options.start.is_some();
    let may_be_row = !is_out_of_place && whole.as_ref().is_ok_and(has_one_start);
    // A line that holds the only start is a row, whatever else it looks like.
    let has_start = |(grid, _): &Rows| grid.start.is_some() || options.start.is_some();
    let needs_start = may_be_row && whole.as_ref().is_ok_and(has_start);
    let keeps_start = |rows: &Rows| has_start(rows) || !needs_start;

    if let Some((columns, below)) = split_column_numbers(body) {
        match read(&below) {
            Ok(rows) if rows.0.columns == columns && keeps_start(&rows) => return Ok(rows),
            Err(fault) if whole.is_err() => return Err(fault),
            _ => {}
        }
    }

    let is_unlike_rows = if may_be_row {
        // Blanks around the numbers would be cells of floor.
        is_short(&first) && first.trim_matches(|c: char| !c.is_ascii_digit()) == first
    } else {
        is_short(&first) || cells(first) <= 2
    };
    if !may_be_size(first) || !is_unlike_rows {
        return whole.map_err(blame);
    }
    let more = body
        .rows()
        .skip(1)
        .take_while(|line| !may_be_row && is_short(line));
    let header = Vec::from_iter([first].into_iter().chain(more).take(MOST_LINES));
    match read_below_size(body, &header, read) {
        Some(Ok(rows)) if may_be_row && is_tiny_and_all_digits(&rows) => {
            whole.map(|(mut grid, text)| {
                let help = "if it is the maze's size, start it with `//`";
                grid.assume("the first line of digits for a row", help);
                (grid, text)
            })
        }
        Some(Ok(rows)) if keeps_start(&rows) => Ok(rows),
        Some(Err(fault)) if whole.is_err() || is_out_of_place => Err(fault),
        _ => whole.map_err(blame),
    }
}

/// A first row such as `1` can match the size of a tiny maze by chance. Such a maze has no room for
/// a wall around a cell, so nobody would write a size for it.
fn is_tiny_and_all_digits((grid, _): &Rows) -> bool {
    let is_digit = |c: char| c.is_ascii_digit() || c.is_whitespace();
    grid.rows.min(grid.columns) < 3 && grid.used.symbols().all(is_digit)
}

/// Improves an error that is caused by a title or a count. If that line only has maze symbols, it
/// is read as the first row, and `fault` points at a correct row below it. So if the maze can be
/// read without its first line, this returns a fault that points at that line instead.
fn blame_first_line<'a>(
    fault: Fault<'a>,
    body: &Body<'a>,
    read: impl Fn(&Body<'a>) -> Result<Rows<'a>, Fault<'a>>,
) -> Fault<'a> {
    let first = text::split_line(body.text).0;
    let is_words = first.chars().all(|c| c.is_alphanumeric() || c == ' ');
    if !(is_numbers(first) || is_words) || fault.is_within(first) {
        return fault;
    }
    let counts = text::lines(body.text).take(MOST_LINES);
    let counts = counts.take_while(|line| is_numbers(line) && cells(line) <= cells(first));
    let below = body.after(counts.last().unwrap_or(first));
    match below.map(|below| read(&below)) {
        Some(Ok((grid, rows)))
            if grid.rows > 1 && cells(text::split_line(rows).0) != cells(first) =>
        {
            let size = spell_size(grid.rows, grid.columns);
            let cause = format!("this line does not fit the maze below it, which has {size}");
            let help = "if it is a title or a count, start it with `//`; \
                        if it is a row, write it like the others";
            Fault::at(first.trim_start(), cause, help)
        }
        _ => fault,
    }
}

/// Reads the maze below `header`, if there is one. Short lines of digits can be rows too, so if the
/// size does not match, this tries again with fewer lines in the header.
fn read_below_size<'a>(
    body: &Body<'a>,
    header: &[&'a str],
    read: impl Fn(&Body<'a>) -> Result<Rows<'a>, Fault<'a>>,
) -> Option<Result<Rows<'a>, Fault<'a>>> {
    let mut readings = (1..=header.len()).rev().filter_map(|lines| {
        let below = body.after(header[lines - 1])?;
        Some(read(&below).and_then(|rows| check_size(&header[..lines], rows)))
    });
    let longest = readings.next()?;
    Some(longest.or_else(|fault| readings.find(Result::is_ok).unwrap_or(Err(fault))))
}

/// Whether `block` is only lines of numbers, of which the first could count rows or columns.
pub fn may_be_size(block: &str) -> bool {
    text::lines(block).all(is_numbers) && digits(block).next() != Some('0')
}

fn check_size<'a>(header: &[&'a str], (grid, text): Rows<'a>) -> Result<Rows<'a>, Fault<'a>> {
    let size = match header {
        [first, second, ..] if numbers(first).chain(numbers(second)).count() == 2 => {
            Vec::from_iter(numbers(first).chain(numbers(second)))
        }
        _ => Vec::from_iter(numbers(header[0]).take(2)),
    };
    let (rows, columns) = (grid.rows, grid.columns);
    if size == [rows, columns] || size == [columns, rows] || size == [rows] {
        return Ok((grid, text));
    }
    let size = Vec::from_iter(size.iter().map(|number| format!("{number}"))).join(" by ");
    let actual = spell_size(rows, columns);
    let cause = format!("this looks like a size, {size}, but the maze below has {actual}");
    let help = "correct the size or the rows; if the line is a title, start it with `//`";
    Err(Fault::at(header[0].trim_start(), cause, help))
}

/// Whether the digits of the first line cannot be cells, because the maze below draws its walls
/// with other symbols.
fn has_other_walls(body: &Body, legend: &Legend) -> bool {
    let (first, below) = text::split_line(body.text);
    let below = below.unwrap_or_default();
    let is_other_wall = |c: char| !c.is_ascii_digit() && legend.role(c) == Some(Role::Wall);
    !digits(first).any(|digit| legend.claims(digit)) && below.contains(is_other_wall)
}

/// About how many cells `line` has, before the form of the maze is known.
fn cells(line: &str) -> usize {
    let separators = [',', ';', '\t'];
    let line = line.trim().trim_end_matches(separators);
    let is_cell = |word: &str| word.chars().count() == 1 || word.parse::<f64>().is_ok();
    if line.contains(TIMES) && is_numbers(line) {
        2
    } else if line.contains(separators) {
        line.split(separators).count()
    } else if line.contains(' ') && line.split_whitespace().all(is_cell) {
        line.split_whitespace().count()
    } else {
        line.chars().count()
    }
}

/// If the first line holds column numbers that count from 0 or 1, this returns how many there are,
/// and the maze below that line.
fn split_column_numbers<'a>(body: &Body<'a>) -> Option<(usize, Body<'a>)> {
    let first = text::split_line(body.text).0;
    let columns = match numbers(first).nth(1) {
        Some(_) => count_up(numbers(first), usize::MAX),
        // Above a drawing, a column has room for only its last digit.
        None => count_up(
            digits(first)
                .flat_map(|c| c.to_digit(10))
                .map(|digit| digit as usize),
            10,
        ),
    };
    // `0,1` and `1,2` are far more often rows.
    let columns = columns.filter(|&columns| columns > 2)?;
    let mut below = body.after(first)?;
    // If the line does not start with a number, the rows below may start with row numbers.
    let row_number = |line| split_row_number(line).map_or(usize::MAX, |(number, _)| number);
    below.has_row_numbers = !body.dedent(first).starts_with(|c: char| c.is_ascii_digit())
        && count_up(text::lines(below.text).map(row_number), usize::MAX).is_some();
    Some((columns, below))
}

/// How many `numbers` there are, if they count up from 0 or 1 modulo `wrap`.
fn count_up(mut numbers: impl Iterator<Item = usize>, wrap: usize) -> Option<usize> {
    let first = numbers.next().filter(|&first| first <= 1)?;
    numbers.try_fold(1, |count, number| {
        (number == (first + count) % wrap).then_some(count + 1)
    })
}
