//! Type syntax for a grid: a trie of bands, each a trie of blocks of 8 × 8 cells.

use std::collections::BTreeMap;

use crate::spell::{Type, generic, name};

/// A grid, from its blocks by (band, place in the band). A block is eight rows.
pub fn grid(blocks: impl IntoIterator<Item = ((u32, u32), [Type; 8])>) -> Type {
    let mut bands = BTreeMap::<u32, Vec<(u32, Type)>>::new();
    for ((band, place), rows) in blocks {
        let block = generic("Block", [Type::Tuple(rows.into())]);
        bands.entry(band).or_default().push((place, block));
    }
    let band = |(key, blocks)| (key, generic("Band", [trie(blocks)]));
    trie(bands.into_iter().map(band).collect())
}

/// A cell, or a row of eight, with nothing in it.
pub fn nothing() -> Type {
    name("Gap")
}

/// A trie of leaves with distinct keys. Each fork parts the even keys from the odd, and halves them.
fn trie(mut leaves: Vec<(u32, Type)>) -> Type {
    match leaves.as_slice() {
        [] => name("Empty"),
        [(0, _)] => leaves.remove(0).1,
        _ => {
            let mut halves = [Vec::new(), Vec::new()];
            for (key, leaf) in leaves {
                halves[key as usize % 2].push((key / 2, leaf));
            }
            Type::Tuple(halves.map(trie).into())
        }
    }
}
