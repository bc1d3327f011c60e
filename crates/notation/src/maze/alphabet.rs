//! The set of symbols that one maze is drawn with. The reader uses it to tell whether the floor is
//! visible, how wide a cell is, and whether a nearby block of text is part of the maze.

use alloc::vec::Vec;

use super::legend::{Legend, Role};

/// A set of characters. Only the symbols of a legend are added, so it stays small for any text.
pub struct Alphabet {
    ascii: [bool; 128],
    others: Vec<char>,
}

impl Alphabet {
    pub fn new() -> Self {
        Alphabet {
            ascii: [false; 128],
            others: Vec::new(),
        }
    }

    /// The characters of `text` that are in `legend`.
    pub fn of(text: &str, legend: &Legend) -> Self {
        let mut alphabet = Alphabet::new();
        for c in legend.words.symbols(text) {
            if !alphabet.has(c) && legend.role(c).is_some() {
                alphabet.add(c);
            }
        }
        alphabet
    }

    pub fn add(&mut self, symbol: char) {
        if symbol.is_ascii() {
            self.ascii[symbol as usize] = true;
        } else if !self.others.contains(&symbol) {
            self.others.push(symbol);
        }
    }

    pub fn has(&self, symbol: char) -> bool {
        if symbol.is_ascii() {
            self.ascii[symbol as usize]
        } else {
            self.others.contains(&symbol)
        }
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        let ascii = ('\0'..='\x7f').filter(|&c| self.has(c));
        ascii.chain(self.others.iter().copied())
    }

    /// Whether spaces are cells. If they are, a short row is padded with spaces.
    pub fn relies_on_blanks(&self, legend: &Legend) -> bool {
        legend.claims(' ') || self.has_only_blank_floor(legend)
    }

    /// Whether a space has a role, usually floor, that no visible symbol in this maze has.
    pub fn has_only_blank_floor(&self, legend: &Legend) -> bool {
        legend.role(' ').is_some_and(|role| {
            let has_same_role = |c: char| !c.is_whitespace() && legend.role(c) == Some(role);
            !self.symbols().any(has_same_role)
        })
    }

    /// Whether this is a Pac-Man layout, in which the dots are goals.
    pub fn is_pac_man(&self, legend: &Legend) -> bool {
        let is_used_as = |symbol, role| self.has(symbol) && legend.role(symbol) == Some(role);
        is_used_as('%', Role::Wall)
            && (is_used_as('P', Role::Start) || is_used_as('p', Role::Start))
            && !legend.is_given(Role::Goal)
    }

    /// Whether a cell is two spaces wide, as it is when the walls are emoji.
    pub fn is_wide(&self, legend: &Legend) -> bool {
        let is_emoji = |c| matches!(c, '⬛' | '⬜' | '\u{1f300}'..='\u{1faff}');
        let is_wall = |&c: &char| legend.role(c) == Some(Role::Wall);
        let has_walls = self.symbols().any(|c| is_wall(&c));
        self.symbols()
            .filter(|c| !has_walls || is_wall(c))
            .any(is_emoji)
    }
}
