//! How generated items refer to typewalk, and how they keep clear of a user's names.

use std::collections::HashSet;

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};

use crate::spell;

/// The place where a macro's items are written.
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

    /// `name`, with as many underscores after it as it takes to differ from all of the user's.
    /// Macro hygiene does not cover types, so this has to be done by hand.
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
