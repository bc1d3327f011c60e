//! Writes routes, scripts and lists of rolls as types.

use crate::spell::{Type, generic, name};
use crate::tables::Alphabet;

/// One item of a sequence.
pub enum Item {
    /// The item with this index in an alphabet.
    Known(&'static Alphabet, usize),
    /// Any other type.
    Other(Type),
}

/// The `List` type for these items. `value` names the type of the items as values, such as
/// `Direction`.
pub fn list(value: &'static str, items: &[Item]) -> Type {
    generic("List", [name(value), sequence(items)])
}

/// A balanced tree of the items. Its shape only depends on how many there are, so equal sequences
/// get the same type however they were written.
pub fn sequence(items: &[Item]) -> Type {
    use Item::{Known, Other};
    match items {
        [] => name("Nil"),
        [Known(alphabet, index)] => name(alphabet.items[*index]),
        [Other(other)] => other.clone(),
        &[Known(alphabet, a), Known(_, b), Known(_, c), Known(_, d)] => {
            name(alphabet.shorthand([a, b, c, d]))
        }
        [_, _, _, _] => generic(
            "FourElements",
            Vec::from_iter(items.chunks(1).map(sequence)),
        ),
        [_, _] | [_, _, _] => in_pairs(items.chunks(1).map(sequence).collect()),
        _ => {
            // A part has 4, 32, 256… items. This takes the largest size that gives at least two
            // parts.
            let part = 4 * 8_usize.pow(((items.len() - 1) / 4).ilog(8));
            let parts = Vec::from_iter(items.chunks(part).map(sequence));
            if parts.len() == 8 {
                generic("Concat8", parts)
            } else {
                in_pairs(parts)
            }
        }
    }
}

/// Joins one or more types into a balanced tree of `Concat`s.
pub fn in_pairs(mut parts: Vec<Type>) -> Type {
    if parts.len() == 1 {
        return parts.remove(0);
    }
    let later = parts.split_off(parts.len() / 2);
    generic("Concat", [in_pairs(parts), in_pairs(later)])
}
