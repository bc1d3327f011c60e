//! The maze's plain data.

use core::fmt;

/// One of Santa's four moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four, in the order that breaks ties between shortest routes.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The names of [`ALL`](Self::ALL).
    pub(crate) const NAMES: [&str; 4] = ["Up", "Down", "Left", "Right"];

    /// `U`, `D`, `L` or `R`.
    pub const fn letter(self) -> char {
        self.name().as_bytes()[0] as char
    }

    pub(crate) const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Undoes [`letter`](Self::letter).
    pub(crate) const fn from_letter(letter: char) -> Self {
        match letter {
            'U' => Self::Up,
            'D' => Self::Down,
            'L' => Self::Left,
            _ => Self::Right,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a cell of a maze holds, Santa aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Santa can stand here.
    Alley,
    /// Santa cannot.
    Tree,
    /// A cookie. Entering it is the escape.
    Goal,
}

/// How a maze is escaped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Exit {
    /// By a move off the grid, on any side.
    Border,
    /// By entering a goal cell. The border blocks.
    Goal,
}

/// What blocks a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Barrier {
    /// A tree in the next cell.
    Tree,
    /// A thin wall between two cells.
    Wall,
    /// The border of a maze that has goals.
    Edge,
}

impl Barrier {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Tree => "a tree",
            Self::Wall => "a wall",
            Self::Edge => "the edge",
        }
    }
}

impl fmt::Display for Barrier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A tile, and the thin walls around it in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    pub(crate) tile: Tile,
    pub(crate) walls: [bool; 4],
}

impl Square {
    pub(crate) const TILE_BITS: u8 = 3;
    /// Each tile with no walls, [packed](Self::pack).
    pub(crate) const ALLEY: u8 = Self::open(Tile::Alley).pack();
    pub(crate) const TREE: u8 = Self::open(Tile::Tree).pack();
    pub(crate) const GOAL: u8 = Self::open(Tile::Goal).pack();

    pub(crate) const fn open(tile: Tile) -> Self {
        Self {
            tile,
            walls: [false; 4],
        }
    }

    /// The square in one byte, which is never 0: two bits for the tile, and one for each wall.
    /// Const evaluation, and a search at run time, read bytes far faster than structs.
    pub(crate) const fn pack(self) -> u8 {
        let [up, down, left, right] = self.walls;
        (self.tile as u8 + 1)
            | (up as u8) << 2
            | (down as u8) << 3
            | (left as u8) << 4
            | (right as u8) << 5
    }

    /// Undoes [`pack`](Self::pack). For 0 there is no square.
    pub(crate) const fn unpack(byte: u8) -> Option<Self> {
        let tile = match byte & Self::TILE_BITS {
            0 => return None,
            Self::ALLEY => Tile::Alley,
            Self::TREE => Tile::Tree,
            _ => Tile::Goal,
        };
        let walls = [byte & 4 != 0, byte & 8 != 0, byte & 16 != 0, byte & 32 != 0];
        Some(Self { tile, walls })
    }
}
