//! Type syntax for routes, scripts and lists of rolls.

use proc_macro2::TokenStream;

use crate::spell::Speller;
use crate::tables::Alphabet;

/// One item of a sequence.
#[derive(Clone)]
pub enum Item {
    /// The item with this index in an alphabet.
    Known(&'static Alphabet, usize),
    /// Any other type.
    Written(TokenStream),
}

impl Speller {
    /// A balanced tree of the items, with four branches to a node. Its shape depends on nothing but
    /// their number, so equal sequences are one type however they were written.
    pub fn sequence(&self, items: &[Item]) -> TokenStream {
        use Item::{Known, Written};
        let item = |item: &Item| match item {
            Known(alphabet, index) => self.name(alphabet.items[*index]),
            Written(tokens) => tokens.clone(),
        };
        match items {
            [] => self.name("Nil"),
            [only] => self.generic("Single", [item(only)]),
            &[Known(alphabet, a), Known(_, b), Known(_, c), Known(_, d)] => {
                self.name(&alphabet.shorthand([a, b, c, d]))
            }
            [_, _, _, _] => self.generic("Run", items.iter().map(item)),
            _ => {
                let leg = 4_usize.pow((items.len() - 1).ilog(4));
                self.generic("Legs", items.chunks(leg).map(|leg| self.sequence(leg)))
            }
        }
    }
}
