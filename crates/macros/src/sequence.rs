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

/// A balanced tree of the items, with four branches to a node. Its shape depends on nothing but their
/// number, so equal sequences are one type however they were written.
pub fn sequence(items: &[Item]) -> Type {
    use Item::{Known, Other};
    let item = |item: &Item| match item {
        Known(alphabet, index) => name(alphabet.items[*index]),
        Other(other) => other.clone(),
    };
    match items {
        [] => name("Nil"),
        [only] => generic("Single", [item(only)]),
        &[Known(alphabet, a), Known(_, b), Known(_, c), Known(_, d)] => {
            name(alphabet.shorthand([a, b, c, d]))
        }
        [a, b, c, d] => generic("Run", [a, b, c, d].map(item)),
        _ => {
            let leg = 4_usize.pow((items.len() - 1).ilog(4));
            generic("Legs", Vec::from_iter(items.chunks(leg).map(sequence)))
        }
    }
}
