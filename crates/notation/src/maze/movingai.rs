//! The maps of the MovingAI benchmarks: a header that gives the size, then plain rows.
//!
//! ```text
//! type octile
//! height 2
//! width 3
//! map
//! @.@
//! ..T
//! ```

use alloc::format;

use super::{Body, Grid, Legend, grid, plain};
use crate::error::Fault;
use crate::text;

const HOW_TO_HEAD: &str = "start a MovingAI map with the lines `type octile`, `height N`, \
                           `width N` and `map`";

/// The most lines that a header has.
const HEADER_LINES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Type,
    Height,
    Width,
    Map,
}

/// The key and the value of a header line.
fn entry(line: &str) -> Option<(Key, &str)> {
    let (word, value) = text::split_while(line.trim(), |c| c.is_ascii_alphabetic());
    let keys = [
        ("type", Key::Type),
        ("height", Key::Height),
        ("width", Key::Width),
        ("map", Key::Map),
    ];
    let (_, key) = keys
        .into_iter()
        .find(|(name, _)| word.eq_ignore_ascii_case(name))?;
    (key != Key::Map || value.is_empty()).then_some((key, value.trim_start()))
}

/// A note may give a height and a width too, so a header also needs its `map` or its `type`.
pub fn has_header(block: &str) -> bool {
    let entries = || text::lines(block).take(HEADER_LINES).map_while(entry);
    entries().any(|(key, _)| matches!(key, Key::Height | Key::Width))
        && entries().any(|(key, value)| key == Key::Map || (key, value) == (Key::Type, "octile"))
}

pub fn below_header(block: &str) -> &str {
    let header = text::lines(block)
        .take(HEADER_LINES)
        .take_while(|line| entry(line).is_some());
    header
        .last()
        .map_or(block, |last| text::after(block, last).trim_start())
}

pub fn read<'a>(body: &Body<'a>, legend: Legend) -> Result<Grid<'a>, Fault<'a>> {
    let map = below_header(body.text);
    let header = text::before(body.text, map);
    let (height, height_at) = size(header, Key::Height, "height")?;
    let (width, width_at) = size(header, Key::Width, "width")?;
    if !text::lines(header)
        .filter_map(entry)
        .any(|(key, _)| key == Key::Map)
    {
        return Err(Fault::at(map, "the header has no `map` line", HOW_TO_HEAD));
    }

    let mut grid = Grid::new(legend);
    let disagreement = |at, found| {
        let cause = format!("the header says height {height} and width {width}, but {found}");
        Fault::at(at, cause, "correct the header, or restore the rows")
    };
    if map.is_empty() {
        return Err(disagreement(height_at, "the map is empty".into()));
    }
    for row in text::lines(map).map(str::trim) {
        if row.is_empty() {
            return Err(grid::second_block(text::after(map, row).trim_start()));
        }
        plain::push_cells(&mut grid, row, false, |at| at)?;
        let cells = grid.cells_in_row();
        if grid.rows > 0 && cells != grid.columns && grid.columns == width {
            let found = format!("this row has width {cells}");
            return Err(disagreement(text::end(row), found));
        }
        grid.end_row(text::end(row))?;
    }
    if (grid.rows, grid.columns) != (height, width) {
        let at = if grid.rows == height {
            width_at
        } else {
            height_at
        };
        let found = format!(
            "the map has height {} and width {}",
            grid.rows, grid.columns
        );
        return Err(disagreement(at, found));
    }
    Ok(grid)
}

/// The number that the header gives for `key`, and where it is written.
fn size<'a>(header: &'a str, key: Key, name: &str) -> Result<(usize, &'a str), Fault<'a>> {
    let mut entries = text::lines(header).filter_map(entry);
    let Some((_, value)) = entries.find(|entry| entry.0 == key) else {
        return Err(Fault::at(
            header,
            format!("the header has no {name}"),
            HOW_TO_HEAD,
        ));
    };
    let number = value.parse().map_err(|_| {
        let cause = format!("the {name} {} is not a number of cells", text::quote(value));
        Fault::at(value, cause, HOW_TO_HEAD)
    })?;
    Ok((number, value))
}
