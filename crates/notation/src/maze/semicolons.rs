//! Decides whether a line that starts with a semicolon is a comment or a row.
//!
//! In a table separated by semicolons, a row with an empty first cell starts with one too. In such
//! a table a comment needs a space after its semicolon, and the rows must have none.

use super::legend::{Legend, Role};
use super::likeness::{ink, is_all_symbols};
use super::{numbers, table, thin};
use crate::notes::Page;
use crate::text;

/// The text that starts a comment, or `None` if a semicolon cannot start one.
pub fn comment_mark(page: &Page, legend: &Legend) -> Option<&'static str> {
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

/// The lines such as `;#`, which could be comments but contain only cells. It returns `None` if the
/// text has another maze.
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
