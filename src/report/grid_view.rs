//! A grid, read back from its type.

use crate::engine::position::Point;
use crate::values::Square;

/// A [`Trie`](crate::engine::trie::Trie) as a value, node for node.
pub enum GridView {
    Empty,
    Row(&'static GridView),
    Spot(Option<Square>),
    /// The even keys, and the odd.
    Fork(&'static GridView, &'static GridView),
}

impl GridView {
    /// The row with this key, in a grid.
    pub const fn row(&self, key: i64) -> &Self {
        match self.leaf(key) {
            Self::Row(cells) => cells,
            _ => &Self::Empty,
        }
    }

    /// The cell with this key, in a row.
    pub const fn cell(&self, key: i64) -> Option<Square> {
        match self.leaf(key) {
            Self::Spot(square) => *square,
            _ => None,
        }
    }

    /// The cell at a position, in a grid.
    pub const fn at(&self, (first, second): Point) -> Option<Square> {
        self.row(first).cell(second)
    }

    /// How many cells it holds.
    pub const fn count(&self) -> i64 {
        match self {
            Self::Empty => 0,
            Self::Row(cells) => cells.count(),
            Self::Spot(_) => 1,
            Self::Fork(even, odd) => even.count() + odd.count(),
        }
    }

    /// The first position, row by row, at which two grids hold different cells.
    pub const fn first_difference(&self, other: &Self) -> Option<Point> {
        match (self, other) {
            (Self::Fork(..), _) | (_, Self::Fork(..)) => {}
            (Self::Row(_), _) | (_, Self::Row(_)) => {
                return match self.row(0).first_difference(other.row(0)) {
                    Some((column, _)) => Some((0, column)),
                    None => None,
                };
            }
            (Self::Spot(Some(a)), Self::Spot(Some(b))) if a.is(*b) => return None,
            (Self::Empty, Self::Empty) => return None,
            _ => return Some((0, 0)),
        }
        let ((even, odd), (other_even, other_odd)) = (self.halves(), other.halves());
        match (
            even.first_difference(other_even),
            odd.first_difference(other_odd),
        ) {
            (Some((a, _)), Some((b, column))) if b < a => Some((2 * b + 1, column)),
            (Some((a, column)), _) => Some((2 * a, column)),
            (None, Some((b, column))) => Some((2 * b + 1, column)),
            (None, None) => None,
        }
    }

    /// Calls `visit` with the position of each cell.
    #[cfg(feature = "alloc")]
    pub fn for_each(&self, visit: &mut impl FnMut(Point)) {
        self.for_each_leaf(0, 1, &mut |first, row| {
            row.row(0)
                .for_each_leaf(0, 1, &mut |second, _| visit((first, second)));
        });
    }

    /// This node holds the keys `key`, `key + stride`, `key + 2 * stride` and so on.
    #[cfg(feature = "alloc")]
    fn for_each_leaf(&self, key: i64, stride: i64, visit: &mut impl FnMut(i64, &Self)) {
        match self {
            Self::Empty => {}
            Self::Fork(even, odd) => {
                even.for_each_leaf(key, 2 * stride, visit);
                odd.for_each_leaf(key + stride, 2 * stride, visit);
            }
            leaf => visit(key, leaf),
        }
    }

    const fn halves(&self) -> (&Self, &Self) {
        match self {
            Self::Fork(even, odd) => (even, odd),
            leaf => (leaf, &Self::Empty),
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
}
