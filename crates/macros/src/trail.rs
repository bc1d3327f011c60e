//! `rolls!`.

use proc_macro2::TokenStream;
use syn::parse::ParseStream;
use syn::{Error, LitStr, Result};
use typewalk_notation::rolls;

use crate::input::{self, Source};
use crate::limits;
use crate::sequence::{Item, in_pairs};
use crate::spell::{Type, generic, name};

const FACES: [&str; 6] = ["One", "Two", "Three", "Four", "Five", "Six"];

pub fn rolls(input: ParseStream) -> Result<Type> {
    let span = input.span();
    let face = |pips: u8| Item::Other(name(FACES[usize::from(pips) - 1]));
    let items: Vec<Item> = if input.peek(LitStr) {
        let source = Source::literal(input, r#"rolls!("1, 3, 5")"#)?;
        input::finish(input)?;
        let rolls = rolls::read(&source.text).map_err(|error| source.refusal(&error))?;
        limits::ROLLS.check(rolls.len(), span)?;
        rolls.into_iter().map(face).collect()
    } else {
        let written = input::list(input)?;
        limits::ROLLS.check(written.len(), span)?;
        let roll = |(number, tokens): (usize, TokenStream)| match syn::parse2::<syn::LitInt>(
            tokens.clone(),
        ) {
            Ok(literal) => match literal.base10_parse() {
                Ok(pips @ 1..=6) => Ok(face(pips)),
                _ => Err(Error::new(
                    literal.span(),
                    format!("roll {number} is {literal}, but a die shows 1 to 6"),
                )),
            },
            Err(_) => input::a_type(tokens, "`rolls![1, 3, 5]`, with numbers from 1 to 6"),
        };
        (1..).zip(written).map(roll).collect::<Result<_>>()?
    };
    Ok(generic(
        "Dice",
        [in_pairs(items.iter().map(Item::single).collect())],
    ))
}
