//! A grid, read back from its type.

use crate::engine::position::Point;
use crate::values::Square;

/// A [`Trie`](crate::engine::trie::Trie) as a value, node for node.
pub enum GridView {
    Empty,
    Band(&'static GridView),
    /// Eight rows of packed squares.
    Block([[u8; 8]; 8]),
    /// The even keys, and the odd.
    Fork(&'static GridView, &'static GridView),
}

/// The cells in which two grids differ.
pub struct Differences {
    pub count: i64,
    /// The first of them, row by row.
    pub first: Option<Point>,
}

/// The keys that a node of a trie holds: `first`, `first + stride`, `first + 2 * stride` and so on.
#[derive(Clone, Copy)]
struct Keys {
    first: i64,
    stride: i64,
}

impl Keys {
    const ALL: Self = Self {
        first: 0,
        stride: 1,
    };

    const fn halves(self) -> (Self, Self) {
        let Self { first, stride } = self;
        (
            Self {
                first,
                stride: 2 * stride,
            },
            Self {
                first: first + stride,
                stride: 2 * stride,
            },
        )
    }
}

impl GridView {
    /// The cell at a position.
    pub const fn at(&self, point: Point) -> Option<Square> {
        Square::unpack(self.strip(point)[(point.1 & 7) as usize])
    }

    /// The eight packed cells that share a row and a block with a position.
    pub const fn strip(&self, (row, column): Point) -> [u8; 8] {
        self.leaf(row >> 3).band().leaf(column >> 3).block()[(row & 7) as usize]
    }

    /// How many cells it holds.
    pub const fn count(&self) -> i64 {
        self.differences(&Self::Empty).count
    }

    pub const fn differences(&self, other: &Self) -> Differences {
        let mut found = Differences {
            count: 0,
            first: None,
        };
        self.compare(other, 0, Keys::ALL, &mut found);
        found
    }

    /// Calls `visit` with the position of each cell.
    #[cfg(feature = "alloc")]
    pub fn for_each(&self, visit: &mut impl FnMut(Point)) {
        self.for_each_leaf(Keys::ALL, &mut |band, blocks| {
            blocks.band().for_each_leaf(Keys::ALL, &mut |block, _| {
                let cells = (0..64).map(|index| (8 * band + index / 8, 8 * block + index % 8));
                cells
                    .filter(|&cell| self.at(cell).is_some())
                    .for_each(&mut *visit);
            });
        });
    }

    #[cfg(feature = "alloc")]
    fn for_each_leaf(&self, keys: Keys, visit: &mut impl FnMut(i64, &Self)) {
        match self {
            Self::Empty => {}
            Self::Fork(even, odd) => {
                even.for_each_leaf(keys.halves().0, visit);
                odd.for_each_leaf(keys.halves().1, visit);
            }
            leaf => visit(keys.first, leaf),
        }
    }

    /// Compares two nodes with the same `keys`. Inside a band, `band` is that band's key.
    const fn compare(&self, other: &Self, band: i64, keys: Keys, found: &mut Differences) {
        match (self, other) {
            (Self::Empty, Self::Empty) => {}
            (Self::Fork(..), _) | (_, Self::Fork(..)) => {
                let (ours, theirs, keys) = (self.halves(), other.halves(), keys.halves());
                ours.0.compare(theirs.0, band, keys.0, found);
                ours.1.compare(theirs.1, band, keys.1, found);
            }
            (Self::Band(_), _) | (_, Self::Band(_)) => {
                self.band()
                    .compare(other.band(), keys.first, Keys::ALL, found);
            }
            _ => found.in_blocks(self.block(), other.block(), (8 * band, 8 * keys.first)),
        }
    }

    /// A negative key never shifts down to 0, so it is in no grid.
    const fn leaf(&self, mut key: i64) -> &Self {
        let mut node = self;
        while let Self::Fork(even, odd) = node {
            node = if key & 1 == 0 { even } else { odd };
            key >>= 1;
        }
        if key == 0 { node } else { &Self::Empty }
    }

    const fn halves(&self) -> (&Self, &Self) {
        match self {
            Self::Fork(even, odd) => (even, odd),
            leaf => (leaf, &Self::Empty),
        }
    }

    const fn band(&self) -> &Self {
        if let Self::Band(blocks) = self {
            blocks
        } else {
            &Self::Empty
        }
    }

    const fn block(&self) -> &[[u8; 8]; 8] {
        if let Self::Block(rows) = self {
            rows
        } else {
            &[[0; 8]; 8]
        }
    }
}

impl Differences {
    /// Adds those between two blocks, whose first cell is at `corner`.
    const fn in_blocks(&mut self, ours: &[[u8; 8]; 8], theirs: &[[u8; 8]; 8], corner: Point) {
        let mut row = 0;
        while row < 8 {
            // The row's eight cells at once: a byte is not 0 where they differ.
            let mut unlike = u64::from_le_bytes(ours[row]) ^ u64::from_le_bytes(theirs[row]);
            let mut column = 0;
            while unlike != 0 {
                if unlike & 0xff != 0 {
                    self.add((corner.0 + row as i64, corner.1 + column));
                }
                unlike >>= 8;
                column += 1;
            }
            row += 1;
        }
    }

    const fn add(&mut self, (row, column): Point) {
        self.count += 1;
        if !matches!(self.first, Some(first) if first.0 < row || first.0 == row && first.1 < column)
        {
            self.first = Some((row, column));
        }
    }
}
