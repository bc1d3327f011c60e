//! Finds the maze among the titles, notes and comments around it.

use alloc::vec::Vec;

use super::legend::Legend;
use super::likeness::{self, Model, is_all_symbols};
use super::{Body, header, movingai, numbers, semicolons, thin};
use crate::error::Fault;
use crate::notes::Page;
use crate::text;

/// The lines of `whole` that are the maze.
pub fn body<'a>(whole: &'a str, legend: &Legend, dedent: bool) -> Result<Body<'a>, Fault<'a>> {
    let mut page = Page::new(whole, |c| legend.claims(c));
    if !legend.claims('/') {
        page.comment_marks.push("//");
    }
    page.comment_marks
        .extend(semicolons::comment_mark(&page, legend));
    let Some(text) = without_notes(&page, legend)? else {
        let help = "draw a maze with `#` for a wall, `.` for floor and `S` for the start";
        return Err(Fault::general("the maze is empty", help));
    };
    Ok(Body::new(page, text, dedent))
}

/// The first block of `part` that is clearly a maze of several lines.
pub fn drawing<'a>(part: &'a str, legend: &Legend) -> Option<&'a str> {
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
    // A title such as `Stage 1` scores higher than a tiny maze such as `S.E`. So if the best piece
    // is one line beside a comment, look for a maze that it could be the title of.
    let is_its_size = |other: &str| {
        let size = Vec::from_iter(numbers::numbers(other).take(2));
        let width = best.chars().count();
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
