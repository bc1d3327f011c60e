//! A rover's commands, one letter each.
//!
//! ```
//! use typewalk_notation::commands::{self, Command::*};
//!
//! assert!(commands::read("fM l?").eq([Forward, Forward, Left, Unknown('?')]));
//! ```

use crate::text;

/// One command to a rover.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Command {
    /// `F` or `M`.
    Forward,
    /// `B`.
    Backward,
    /// `L`.
    Left,
    /// `R`.
    Right,
    /// Any other character, as written. What a rover does about it is a rule of the game.
    Unknown(char),
}

impl Command {
    /// The character that writes this command.
    pub fn letter(self) -> char {
        match self {
            Command::Forward => 'F',
            Command::Backward => 'B',
            Command::Left => 'L',
            Command::Right => 'R',
            Command::Unknown(letter) => letter,
        }
    }
}

/// Reads commands in either letter case, and ignores white space. No text is refused.
pub fn read(text: &str) -> impl Iterator<Item = Command> + '_ {
    text.chars()
        .filter(|&c| !c.is_whitespace() && c != text::BYTE_ORDER_MARK)
        .map(|c| match c {
            'F' | 'f' | 'M' | 'm' => Command::Forward,
            'B' | 'b' => Command::Backward,
            'L' | 'l' => Command::Left,
            'R' | 'r' => Command::Right,
            other => Command::Unknown(other),
        })
}
