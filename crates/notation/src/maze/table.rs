//! Mazes with something between their cells: commas, semicolons, tabs or spaces.

use alloc::format;

use super::legend::Legend;
use super::{Alphabet, Body, Grid, edges};
use crate::error::Fault;
use crate::text;

/// What separates the cells of `body`, if anything does. Most rows have to agree, so that one comma in
/// a drawing is reported as a typo.
pub fn separator<'a>(body: &Body<'a>, legend: &Legend, used: &Alphabet) -> Option<char> {
    let rows = || body.rows().filter(|row| !row.trim().is_empty());
    let is_mostly = |test: &dyn Fn(&'a str) -> bool| {
        2 * rows().filter(|row| test(row)).count() > rows().count()
    };
    let blanks_are_cells = used.relies_on_blanks(legend);
    let separates_cells = |&separator: &char| {
        let is_padding = |c: char| c == separator || c.is_whitespace();
        let bare_rows = || rows().map(|row| row.trim_start().trim_end_matches(is_padding));
        // Separators at the ends of the rows are normally padding. The exception is a maze of one
        // column, where they add a column of floor.
        let is_one_column = || {
            rows().all(|row| row.contains(separator))
                && bare_rows().all(|row| symbol(unquote(row), legend).is_some())
        };
        !legend.claims(separator)
            && body.text.contains(separator)
            && is_mostly(&|row| row.contains(separator))
            && (bare_rows().any(|row| row.contains(separator))
                || (blanks_are_cells && is_one_column()))
    };
    [',', ';', '\t']
        .into_iter()
        .find(separates_cells)
        .or_else(|| {
            // Spaces can separate cells only if they are not needed as floor.
            let is_free = !legend.claims(' ')
                && (!blanks_are_cells || used.has('1') || legend.words.has_number());
            // `-1` is one cell even before an option names it, but `101` may be three cells of a
            // drawing.
            let is_unknown_number = |word: &str| {
                word.parse::<i32>().is_ok() && word.contains(|c| legend.role(c).is_none())
            };
            let is_cell = |word| symbol(unquote(word), legend).is_some() || is_unknown_number(word);
            let is_spaced = |row: &'a str| {
                let mut words = row.split_whitespace();
                words.clone().nth(1).is_some() && words.all(is_cell)
            };
            (is_free && rows().next().is_some_and(is_spaced) && is_mostly(&is_spaced))
                .then_some(' ')
        })
}

pub fn read<'a>(
    body: &Body<'a>,
    separator: char,
    legend: Legend,
    used: &Alphabet,
) -> Result<Grid<'a>, Fault<'a>> {
    let mut grid = Grid::new(legend);
    // A spreadsheet's empty cell is floor, unless the maze has a symbol for floor.
    if separator != ' ' && used.relies_on_blanks(&grid.legend) {
        let widths = body.rows().map(|row| fields(row, separator, true).count());
        let columns = widths.max().unwrap_or(0);
        for row in body.rows() {
            fields(row, separator, true).try_for_each(|field| push_cell(&mut grid, field))?;
            grid.fill_row(columns, text::end(row.trim_end()))?;
            grid.end_row(text::end(row.trim_end()))?;
        }
        edges::add_floor(&mut grid, body, separator)?;
        return Ok(grid);
    }

    let fields = |row| fields(row, separator, false);
    let empty_fields = |row| fields(row).take_while(|field| field.is_empty()).count();
    let filled_rows = body.rows().filter(|row| !body.page.is_empty(row));
    let margin = filled_rows.map(empty_fields).min().unwrap_or(0);
    for row in body.rows() {
        if body.page.is_empty(row) {
            body.expect_one_block()?;
        }
        for field in fields(row).skip(margin) {
            if field.is_empty() {
                let help = "fill it in: this maze has a symbol for floor, so a gap is not floor";
                return Err(Fault::at(field, "this cell is empty", help));
            }
            push_cell(&mut grid, field)?;
        }
        grid.end_row(text::end(row.trim_end()))?;
    }
    Ok(grid)
}

fn push_cell<'a>(grid: &mut Grid<'a>, field: &'a str) -> Result<(), Fault<'a>> {
    let content = unquote(field);
    let symbol = symbol(content, &grid.legend).ok_or_else(|| not_one_symbol(content, field))?;
    grid.push(symbol, field)
}

/// Whether `field` is empty, or one symbol of the legend.
pub fn is_cell(field: &str, legend: &Legend) -> bool {
    symbol(unquote(field.trim()), legend).is_some_and(|c| c == ' ' || legend.role(c).is_some())
}

/// The symbol in a cell, or `None` if the cell is not one symbol. A blank cell gives a space, and a
/// number such as `1.0` gives its digit.
pub fn symbol(cell: &str, legend: &Legend) -> Option<char> {
    if let Some(stand_in) = legend.words.stand_in(cell.trim()) {
        return Some(stand_in);
    }
    let mut chars = cell.trim().chars().filter(|&c| !text::is_modifier(c));
    match (chars.next(), chars.next()) {
        (None, _) => Some(' '),
        (Some(only), None) => Some(only),
        (Some(digit @ '0'..='9'), Some('.' | 'e' | 'E')) => {
            let number: f64 = cell.trim().parse().ok()?;
            (number == f64::from(digit.to_digit(10)?)).then_some(digit)
        }
        _ => None,
    }
}

pub fn not_one_symbol<'a>(cell: &str, at: &'a str) -> Fault<'a> {
    let cause = format!("the cell {} is not one symbol", text::quote(cell));
    let help = "correct it, or give its whole text to {walls}, {floors}, {starts} or {goals}; \
                if the line is a title or a row of headings, start it with `//`";
    Fault::at(at, cause, help)
}

/// The trimmed fields of `row`, without the empty ones at its end.
fn fields(row: &str, separator: char, blanks_are_cells: bool) -> impl Iterator<Item = &str> {
    // The last space of `#,S, ` is a cell, but that of `#, S, ` is padding like the others.
    let spaces_pad = || {
        row.split(separator)
            .any(|f| f.starts_with(' ') && !f.trim().is_empty())
    };
    let keeps_spaces = blanks_are_cells && row.ends_with(' ') && !spaces_pad();
    let row =
        row.trim_end_matches(|c: char| c == separator || (c.is_whitespace() && !keeps_spaces));
    row.split(move |c: char| c == separator || (separator == ' ' && c.is_whitespace()))
        .map(str::trim)
        .filter(move |field| separator != ' ' || !field.is_empty())
}

fn unquote(field: &str) -> &str {
    let inside = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(field)
}
