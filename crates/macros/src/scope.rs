//! Lets generated items refer to typewalk, and keeps their names from clashing with the user's.

use std::collections::HashSet;

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};

use crate::spell;

/// What a macro needs to know about the module that its items are written into.
pub struct Scope {
    /// The `$crate` of typewalk, by whatever name the user's crate knows it.
    dollar_crate: TokenTree,
    /// The path of typewalk's `__private`.
    pub tw: TokenStream,
    /// The names that the user has declared.
    taken: HashSet<String>,
}

impl Scope {
    pub fn new(dollar_crate: TokenTree, taken: impl IntoIterator<Item = String>) -> Self {
        Self {
            tw: quote!(#dollar_crate::__private),
            dollar_crate,
            taken: HashSet::from_iter(taken),
        }
    }

    /// Adds underscores to `name` until it differs from all of the user's names. This is needed
    /// because macro hygiene does not cover types.
    pub fn fresh(&self, name: &str) -> Ident {
        let mut name = name.to_owned();
        while self.taken.contains(&name) {
            name.push('_');
        }
        format_ident!("{name}")
    }

    /// One of `typenum`'s numbers.
    pub fn number(&self, value: usize) -> TokenStream {
        let dollar_crate = TokenStream::from(self.dollar_crate.clone());
        (spell::number(value as u32).into_tokens(dollar_crate.into())).into()
    }
}
