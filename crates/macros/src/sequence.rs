//! Type syntax for routes, scripts and lists of rolls.

use crate::spell::{Type, generic, name};
use crate::tables::Alphabet;

/// One item of a sequence.
pub enum Item {
    /// The item with this index in an alphabet.
    Known(&'static Alphabet, usize),
    /// Any other type.
    Other(Type),
}

/// A balanced tree of the items. Its shape depends on nothing but their number, so equal sequences
/// are one type however they were written.
pub fn sequence(items: &[Item]) -> Type {
    use Item::Known;
    match items {
        &[Known(alphabet, a), Known(_, b), Known(_, c), Known(_, d)] => {
            name(alphabet.shorthand([a, b, c, d]))
        }
        [a, b, c, d] => generic("Run", [a, b, c, d].map(Item::spell)),
        _ if items.len() < 4 => in_pairs(items.iter().map(Item::single).collect()),
        _ => {
            // The longest legs of 4, 32, 256… items of which there are at least two.
            let leg = 4 * 8_usize.pow(((items.len() - 1) / 4).ilog(8));
            let legs = Vec::from_iter(items.chunks(leg).map(sequence));
            if legs.len() == 8 {
                generic("Relay", legs)
            } else {
                in_pairs(legs)
            }
        }
    }
}

/// Sequences, one after another, as a balanced tree of pairs.
pub fn in_pairs(mut legs: Vec<Type>) -> Type {
    match legs.len() {
        0 => name("Nil"),
        1 => legs.remove(0),
        len => {
            let later = legs.split_off(len / 2);
            generic("Legs", [in_pairs(legs), in_pairs(later)])
        }
    }
}

impl Item {
    fn spell(&self) -> Type {
        match self {
            Self::Known(alphabet, index) => name(alphabet.items[*index]),
            Self::Other(other) => other.clone(),
        }
    }

    pub fn single(&self) -> Type {
        generic("Single", [self.spell()])
    }
}
