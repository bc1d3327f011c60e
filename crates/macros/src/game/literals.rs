//! Adds a hint to the compiler's error for `Ready<3>`, where `Ready<U3>` was meant.
//!
//! A macro cannot refuse the literal, because it is right for an alias that has a const parameter.
//! And the compiler's error, "constant provided when a type was expected", cannot be reworded. But it
//! does name the macro that wrote the literal, so that macro's name is the hint.

use proc_macro2::{Delimiter, Group, Span, TokenStream, TokenTree};

/// The same tokens, but each literal among a type's arguments now comes from the macro that calls this.
pub fn adopted(tokens: TokenStream) -> TokenStream {
    let adopt = |mut token: TokenTree| {
        let span = token.span();
        match &token {
            // Rebuilding a group loses its place in the source, so the others are left alone.
            TokenTree::Group(group) if has_literal(group) => {
                token = Group::new(group.delimiter(), adopted(group.stream())).into();
                token.set_span(span);
            }
            literal if is_literal(literal) => token.set_span(Span::call_site().located_at(span)),
            _ => {}
        }
        token
    };
    tokens.into_iter().map(adopt).collect()
}

/// A `$start:ty` is an invisible group, and `solution!` has one in braces.
fn has_literal(group: &Group) -> bool {
    let has_one = |token| match &token {
        TokenTree::Group(inner) => has_literal(inner),
        token => is_literal(token),
    };
    matches!(group.delimiter(), Delimiter::None | Delimiter::Brace)
        && group.stream().into_iter().any(has_one)
}

fn is_literal(token: &TokenTree) -> bool {
    match token {
        TokenTree::Ident(word) => word == "true" || word == "false",
        token => matches!(token, TokenTree::Literal(_)),
    }
}
