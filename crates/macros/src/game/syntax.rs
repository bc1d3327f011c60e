//! The input of `game!`, once it is parsed.

use proc_macro2::TokenStream;
use syn::Ident;
use syn::ext::IdentExt;

pub struct Game {
    /// Whether the input starts with `#![no_implicit_prelude]`.
    pub lacks_prelude: bool,
    /// The enum of the moves.
    pub name: Name,
    pub moves: Vec<Name>,
    pub states: Vec<State>,
    pub refusals: Vec<Refusal>,
}

/// A name, and the attributes before it.
pub struct Name {
    /// The predicate of each `#[cfg(…)]`.
    pub conditions: Vec<TokenStream>,
    /// All the other attributes.
    pub attributes: TokenStream,
    pub ident: Ident,
}

/// `Ready<Queued: Number, Warm: Bool> => [Queue, Flush]`.
pub struct State {
    pub name: Name,
    pub fields: Vec<Field>,
    pub moves: Vec<Ident>,
}

/// `Queued: Number`.
pub struct Field {
    pub ident: Ident,
    pub kind: Kind,
}

pub enum Kind {
    Number,
    Bool,
}

/// `Full => "the queue is full"`.
pub struct Refusal {
    pub name: Name,
    pub words: String,
}

/// A name as it is compared and printed, which is without `r#`.
pub fn text(ident: &Ident) -> String {
    ident.unraw().to_string()
}

impl Game {
    /// The name of each item that it declares.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        let states = self.states.iter().map(|state| &state.name);
        let refusals = self.refusals.iter().map(|refusal| &refusal.name);
        let names = [&self.name].into_iter().chain(&self.moves);
        names.chain(states).chain(refusals)
    }

    /// Those names, and the name of each field.
    pub fn idents(&self) -> impl Iterator<Item = &Ident> {
        let fields = self.states.iter().flat_map(|state| &state.fields);
        (self.names().map(|name| &name.ident)).chain(fields.map(|field| &field.ident))
    }
}

impl State {
    pub fn lists(&self, name: &Name) -> bool {
        let name = text(&name.ident);
        self.moves.iter().any(|listed| text(listed) == name)
    }
}
