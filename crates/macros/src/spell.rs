//! Type syntax for names, numbers and grids.

use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;

/// Writes paths into typewalk, by whatever name the user's crate knows it.
pub struct Speller {
    /// `$crate::__private::`
    prefix: TokenStream,
}

impl Speller {
    pub fn new(dollar_crate: TokenTree) -> Self {
        Self {
            prefix: quote!(#dollar_crate::__private::),
        }
    }

    /// `Name`.
    pub fn name(&self, name: &str) -> TokenStream {
        let mut path = self.prefix.clone();
        path.extend([TokenTree::from(Ident::new(name, Span::call_site()))]);
        path
    }

    /// `Name<A, B>`.
    pub fn generic(&self, name: &str, parts: impl IntoIterator<Item = TokenStream>) -> TokenStream {
        let (name, parts) = (self.name(name), parts.into_iter());
        quote!(#name<#(#parts),*>)
    }

    /// `Yes` or `No`.
    pub fn answer(&self, yes: bool) -> TokenStream {
        self.name(if yes { "Yes" } else { "No" })
    }

    /// One of `typenum`'s numbers: binary, with the lowest bit outermost.
    pub fn number(&self, number: u32) -> TokenStream {
        match number {
            0 => self.name("UTerm"),
            _ => {
                let bit = self.name(if number % 2 == 0 { "B0" } else { "B1" });
                self.generic("UInt", [self.number(number / 2), bit])
            }
        }
    }

    /// `At<First, Second>`.
    pub fn at(&self, (first, second): (u32, u32)) -> TokenStream {
        self.generic("At", [self.number(first), self.number(second)])
    }

    /// A trie of entries with distinct keys. Each fork parts the even keys from the odd, and halves
    /// them, until `whole` can spell what is left: at the latest, one entry with the key 0.
    pub fn trie<T: Copy>(
        &self,
        entries: &[(u32, T)],
        whole: &impl Fn(&[(u32, T)]) -> Option<TokenStream>,
    ) -> TokenStream {
        if entries.is_empty() {
            return self.name("Empty");
        }
        whole(entries).unwrap_or_else(|| {
            let half = |bit| {
                let half = entries.iter().filter(|(key, _)| key % 2 == bit);
                self.trie(
                    &half
                        .map(|&(key, value)| (key / 2, value))
                        .collect::<Vec<_>>(),
                    whole,
                )
            };
            pair(half(0), half(1))
        })
    }

    /// A grid: a trie of rows, each of which `row` spells as a trie of cells.
    pub fn grid<T: Copy>(&self, rows: &[(u32, T)], row: impl Fn(T) -> TokenStream) -> TokenStream {
        self.trie(rows, &|rows| match rows {
            &[(0, cells)] => Some(self.generic("Row", [row(cells)])),
            _ => None,
        })
    }
}

/// `(A, B)`.
pub fn pair(first: TokenStream, second: TokenStream) -> TokenStream {
    quote!((#first, #second))
}
