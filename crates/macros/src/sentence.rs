//! `#[sentence(Down, "move {N} ({Action}) is blocked", "a note")]`.
//!
//! This is `#[diagnostic::on_unimplemented]` with the action's name written into the message. The
//! compiler could print the action as a type, but it would say `typewalk::maze::Down`.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::{Ident, LitStr, Result, Token};

pub fn attribute(input: ParseStream) -> Result<TokenStream> {
    let action: Ident = input.parse()?;
    let next = || {
        input
            .parse::<Token![,]>()
            .and_then(|_| input.parse::<LitStr>())
    };
    let message = next()?.value().replace("{Action}", &action.to_string());
    let note = next()?.value();
    Ok(
        quote!(#[diagnostic::on_unimplemented(message = #message, label = "not proved", note = #note)]),
    )
}
