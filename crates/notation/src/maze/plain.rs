//! Mazes drawn with one character for each cell, or in emoji with two spaces for an alley.

use super::legend::{Legend, Role, is_space};
use super::{Alphabet, Body, Grid, grid};
use crate::error::Fault;
use crate::text;

pub fn read<'a>(body: &Body<'a>, legend: Legend, used: &Alphabet) -> Result<Grid<'a>, Fault<'a>> {
    let is_wide = used.is_wide(&legend);
    let blanks_are_cells = used.relies_on_blanks(&legend);
    let rows = body.rows().map(|row| unwrap(row, &legend));
    let mut grid = Grid::new(legend.clone());
    if blanks_are_cells {
        check_for_spacing(&mut grid, rows.clone(), is_wide)?;
    } else {
        body.expect_one_block()?;
    }

    // Trailing spaces are cells only if spaces are cells elsewhere too, and they make all rows the
    // same width.
    let has_blank_cells = blanks_are_cells || rows.clone().any(|row| row.trim().contains(is_space));
    let square = has_blank_cells
        .then(|| shared_width(rows.clone(), is_wide))
        .flatten();
    let rows = rows.map(|row| {
        if square.is_some() {
            row
        } else {
            row.trim_end()
        }
    });

    note_margins(&mut grid, rows.clone());
    if !blanks_are_cells {
        for row in rows {
            push_cells(&mut grid, row, is_wide, |at| at)?;
            grid.end_row(text::end(row))?;
        }
        return Ok(grid);
    }

    // A line of spaces beside the maze is a row if it is exactly as wide as the others.
    let is_row = |line: &&'a str| {
        let line = body.dedent(line);
        line.chars().all(is_space) && Some(half_cells(line, is_wide)) == square
    };
    let mut run = 0;
    let mut rows_above = 0;
    for line in text::lines(body.above) {
        // The last item is the empty start of the maze's first row, so keep the count from before
        // it.
        rows_above = run;
        run = if is_row(&line) { run + 1 } else { 0 };
    }
    let rows_below = text::lines(body.below).skip(1).take_while(is_row).count();
    let blank_rows = |count| core::iter::repeat_n(&body.text[..0], count);

    let widest = || rows.clone().map(|row| half_cells(row, is_wide)).max();
    let columns = square.or_else(widest).unwrap_or(0) / 2;
    for row in blank_rows(rows_above)
        .chain(rows)
        .chain(blank_rows(rows_below))
    {
        push_cells(&mut grid, row, is_wide, |at| at)?;
        grid.fill_row(columns, text::end(row))?;
        grid.end_row(text::end(row))?;
    }
    Ok(grid)
}

/// Adds a cell for each character of `row`. If cells are wide, two spaces make one cell. `locate`
/// turns a slice of the row into the slice of the text that a fault should point at.
pub fn push_cells<'a, 'r>(
    grid: &mut Grid<'a>,
    row: &'r str,
    is_wide: bool,
    locate: impl Fn(&'r str) -> &'a str,
) -> Result<(), Fault<'a>> {
    let mut chars = row.chars();
    loop {
        let at = locate(chars.as_str());
        let Some(symbol) = chars.next() else {
            return Ok(());
        };
        if is_wide && is_narrow_space(symbol) && !chars.next().is_some_and(is_narrow_space) {
            let help = "among emoji, write each alley as two spaces or as one `.`";
            return Err(Fault::at(at, "this space is half an alley", help));
        }
        if !text::is_modifier(symbol) {
            grid.push(symbol, at)?;
        }
    }
}

fn is_narrow_space(c: char) -> bool {
    c == ' ' || c == '\u{a0}'
}

/// Drops what a spreadsheet or a list adds around a row that it keeps in one cell.
fn unwrap<'a>(row: &'a str, legend: &Legend) -> &'a str {
    let is_separator = |c| matches!(c, ',' | ';' | '\t') && !legend.claims(c);
    let bare = row.trim_end_matches(' ');
    let row = if bare.ends_with(is_separator) {
        bare.trim_end_matches(is_separator)
    } else {
        row
    };
    let quoted = row
        .trim()
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|_| !legend.claims('"')).unwrap_or(row)
}

/// The width of `row` in half cells, so that a single stray space among emoji can be detected.
fn half_cells(row: &str, is_wide: bool) -> usize {
    row.chars()
        .filter(|&c| !text::is_modifier(c))
        .map(|c| if is_wide && is_narrow_space(c) { 1 } else { 2 })
        .sum()
}

/// The width in half cells, if every row has the same whole number of cells.
fn shared_width<'a>(rows: impl Iterator<Item = &'a str>, is_wide: bool) -> Option<usize> {
    let mut widths = rows.map(|row| half_cells(row, is_wide));
    let first = widths.next()?;
    (first % 2 == 0 && widths.all(|width| width == first)).then_some(first)
}

/// Adds a note if every row starts or ends with spaces. They are read as floor, but may have been
/// pasted in by accident.
fn note_margins<'a>(grid: &mut Grid<'a>, rows: impl Iterator<Item = &'a str> + Clone) {
    if grid.legend.role(' ') != Some(Role::Floor) || grid.legend.claims(' ') {
        return;
    }
    let rows = rows.filter(|row| !row.trim().is_empty());
    if rows.clone().all(|row| row.starts_with(is_space)) {
        grid.assume(
            "the margin on the left for floor",
            "remove it if it is only indentation",
        );
    }
    if rows.clone().all(|row| row.ends_with(is_space)) {
        grid.assume(
            "the spaces after each row for floor",
            "remove them if they are only padding",
        );
    }
}

/// Checks for a maze such as `# # #` above `# S  `, in which the spaces could be floor or could
/// separate the cells. Reading them as floor would put a gap in every wall. So the maze is refused,
/// unless it is tiny or an option lists the space.
fn check_for_spacing<'a>(
    grid: &mut Grid<'a>,
    rows: impl Iterator<Item = &'a str> + Clone,
    is_wide: bool,
) -> Result<(), Fault<'a>> {
    let are_blank_from = |column| {
        rows.clone().all(|row| {
            let cells = row.chars().filter(|&c| !text::is_modifier(c));
            cells.skip(column).step_by(2).all(is_space)
        })
    };
    let has_run_of = |symbols: usize| {
        let mut runs = rows.clone().flat_map(|row| row.split("  "));
        runs.any(|run| run.trim().chars().count() >= 2 * symbols - 1)
    };
    if !(are_blank_from(0) || are_blank_from(1)) || !has_run_of(2) {
        return Ok(());
    }
    // An unknown symbol is probably the floor, and once it is named the spaces are separators.
    let is_unknown = |c| grid.legend.role(c).is_none() && !text::is_modifier(c);
    for row in rows.clone().map(str::trim_end) {
        if let Some((at, symbol)) = row.char_indices().find(|&(_, c)| is_unknown(c)) {
            return Err(grid::unknown_symbol(symbol, &row[at..], &grid.legend));
        }
    }
    let is_tiny = rows.clone().nth(2).is_none() || !has_run_of(3);
    if is_wide || is_tiny || !are_blank_from(1) || grid.legend.claims(' ') {
        let help = "if they only separate the cells, give {floors} the floor's symbol and no space";
        grid.assume("the spaces in every second column for floor", help);
        return Ok(());
    }
    let cause = "every second column is blank, so spaces may be floor or may separate the cells";
    let help = "if they separate the cells, write the floor as `.` or name its symbol with \
                {floors}; if every space is floor, pass a space to {floors}";
    Err(Fault::at(
        rows.clone().next().unwrap_or_default(),
        cause,
        help,
    ))
}
