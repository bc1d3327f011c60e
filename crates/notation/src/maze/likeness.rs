//! Decides which blocks of a text belong to the maze, and which are notes.
//!
//! A block with a character outside the legend may be a note. But it may also be a piece of the
//! maze with a typo in it, and skipping that would silently change the maze. So it counts as a note
//! only if it also looks unlike the block that is most like a maze.

use alloc::vec::Vec;

use super::legend::{Legend, Role};
use super::{Alphabet, movingai, thin, underscores};
use crate::notes::Page;
use crate::text;

/// The characters of `part` that could be cells.
pub fn ink(part: &str, page: &Page, legend: &Legend) -> impl Iterator<Item = char> {
    legend.words.symbols(part).filter(|&c| !page.is_filler(c))
}

/// Whether `part` has nothing but symbols of the legend and what separates them.
pub fn is_all_symbols(part: &str, page: &Page, legend: &Legend) -> bool {
    ink(part, page, legend).all(|c| legend.role(c).is_some())
}

/// Scores how much `block` looks like a maze. Half the letters of the alphabet are in the legend,
/// so a known character scores 1 and an unknown one scores -3. That gives ordinary prose a negative
/// score.
pub fn score(block: &str, page: &Page, legend: &Legend) -> i64 {
    if movingai::has_header(block) {
        return i64::MAX;
    }
    let is_thin = thin::is_drawn(block, legend);
    let is_underscored = underscores::is_drawn(block, legend);
    let is_frame = |c| (is_thin && thin::is_frame(c)) || (is_underscored && matches!(c, '_' | '|'));
    let is_known = |c| legend.role(c).is_some() || is_frame(c);
    ink(block, page, legend)
        .map(|c| if is_known(c) { 1 } else { -3 })
        .sum()
}

/// The symbols and size of the block that is most like a maze, to compare the other blocks with.
pub struct Model<'p> {
    main: &'p str,
    page: &'p Page<'p>,
    legend: Legend,
    used: Alphabet,
    is_thin: bool,
    /// Whether an empty line could be a row, in which case the maze may continue in another block.
    may_go_on: bool,
    width: usize,
    height: usize,
}

impl<'p> Model<'p> {
    pub fn new(main: &'p str, page: &'p Page<'p>, legend: &Legend) -> Self {
        let (rows, legend) = if movingai::has_header(main) {
            (movingai::below_header(main), legend.for_movingai())
        } else {
            (main, legend.clone())
        };
        let used = Alphabet::of(rows, &legend);
        Model {
            main,
            page,
            is_thin: thin::is_drawn(rows, &legend),
            may_go_on: used.has_only_blank_floor(&legend) || used.is_pac_man(&legend),
            width: text::split_line(rows).0.chars().count(),
            height: text::lines(rows).count(),
            used,
            legend,
        }
    }

    pub fn is_note(&self, block: &str) -> bool {
        !is_all_symbols(block, self.page, &self.legend)
            && !text::lines(block).any(|line| self.is_row(line))
            && !self.is_larger_grid(block)
            && !self.is_sparse_piece(block)
    }

    fn ink(&self, part: &str) -> impl Iterator<Item = char> {
        ink(part, self.page, &self.legend)
    }

    /// Whether `block` may be rows of blank floor with one typo, which have too few symbols for
    /// `is_row` to recognise.
    fn is_sparse_piece(&self, block: &str) -> bool {
        let mut unknown = self.ink(block).filter(|&c| self.legend.role(c).is_none());
        self.may_go_on
            && unknown.nth(1).is_none()
            && !self.has_word(block)
            && !self.is_heading(block)
    }

    /// Whether `block` is one line above the maze that ends in a colon, such as `A:`.
    fn is_heading(&self, block: &str) -> bool {
        block.as_ptr() < self.main.as_ptr()
            && text::split_line(block).1.is_none()
            && self.ink(block).skip(1).last() == Some(':')
    }

    /// Whether `block` is a title such as `Stage 1`, which happens to be spelled in maze symbols.
    pub fn is_stranger(&self, block: &str) -> bool {
        let is_wall = |c| self.legend.role(c) == Some(Role::Wall);
        let has_other_walls = || block.chars().any(|c| is_wall(c) && !self.used.has(c));
        // A header that stands alone has no symbols to compare with.
        self.used.symbols().next().is_some()
            && is_all_symbols(block, self.page, &self.legend)
            && (self.has_word(block) || (self.used.symbols().any(is_wall) && has_other_walls()))
    }

    fn is_drawn_with(&self, c: char) -> bool {
        self.used.has(c) || (self.is_thin && thin::is_frame(c))
    }

    /// Whether `line` is a row of this maze, allowing for a typo.
    fn is_row(&self, line: &str) -> bool {
        if self.has_word(line) || self.is_rule(line) {
            return false;
        }
        let alike = self.ink(line).filter(|&c| self.is_drawn_with(c)).count();
        let unlike = self.ink(line).count() - alike;
        alike > unlike || (alike > 0 && line.chars().count() == self.width)
    }

    /// Whether `line` only frames or underlines a title, and cannot be a wall of this maze.
    fn is_rule(&self, line: &str) -> bool {
        let mut ink = self.ink(line);
        let first = ink.next();
        let may_be_wall = !self.is_thin && (self.may_go_on || line.chars().count() == self.width);
        !may_be_wall && first != Some('+') && ink.all(|c| Some(c) == first)
    }

    /// Whether `part` contains a word. A typo beside a start or a goal also makes a run of letters,
    /// so a word needs two different letters from outside the legend, or three that the maze does
    /// not use.
    pub fn has_word(&self, part: &str) -> bool {
        let is_ground =
            |c| self.used.has(c) && matches!(self.legend.role(c), Some(Role::Wall | Role::Floor));
        part.split(|c: char| !c.is_alphabetic() || is_ground(c))
            .filter(|run| self.legend.words.stand_in(run).is_none())
            .any(|run| {
                has_different(2, run.chars().filter(|&c| self.legend.role(c).is_none()))
                    || has_different(3, run.chars().filter(|&c| !self.used.has(c)))
            })
    }

    /// Whether `block` may be the real maze, drawn in unknown symbols under a title such as `Test`.
    fn is_larger_grid(&self, block: &str) -> bool {
        let width = text::split_line(block).0.chars().count();
        text::lines(block).count() > self.height.max(2)
            && text::lines(block).all(|line| line.chars().count() == width)
    }
}

/// Whether `letters` has at least `count` different ones.
fn has_different(count: usize, mut letters: impl Iterator<Item = char>) -> bool {
    let mut seen = Vec::new();
    letters.any(|letter| {
        if !seen.contains(&letter) {
            seen.push(letter);
        }
        seen.len() == count
    })
}
