//! Writes the items of a game, and the impls of typewalk's `game::declared` for them.

use proc_macro2::TokenStream;
use quote::quote;

use super::state::StateWriter;
use super::syntax::{Kind, Name, Refusal, text};
use super::writer::{Writer, derives, generated, located_at, unit_struct};

pub fn game(writer: &Writer) -> TokenStream {
    let (game, mut items) = (writer.game, enum_of_moves(writer));
    for (index, name) in game.moves.iter().enumerate() {
        items.extend(located_at(&name.ident, a_move(writer, name, index)));
    }
    for (index, state) in game.states.iter().enumerate() {
        let tokens = StateWriter::new(writer, state, index).all();
        items.extend(located_at(&state.name.ident, tokens));
    }
    for (index, refusal) in game.refusals.iter().enumerate() {
        let tokens = a_refusal(writer, refusal, index + 1);
        items.extend(located_at(&refusal.name.ident, tokens));
    }
    items
}

fn enum_of_moves(writer: &Writer) -> TokenStream {
    let (game, tw, derives) = (writer.game, &writer.scope.tw, derives());
    let (attributes, ident) = (&game.name.attributes, generated(&game.name.ident));
    let docs = game.moves.iter().map(|name| &name.attributes);
    let moves = Vec::from_iter(game.moves.iter().map(|name| generated(&name.ident)));
    let (first, move_names) = (&moves[0], moves.iter().map(text));
    let states = game.states.iter().map(|state| {
        let name = text(&state.name.ident);
        let fields = state.fields.iter().map(|field| text(&field.ident));
        let kinds = state.fields.iter().map(|field| match field.kind {
            Kind::Number => quote!(Number),
            Kind::Bool => quote!(Bool),
        });
        quote!((#name, &[#((#fields, #tw::Kind::#kinds)),*]))
    });
    let refusals = game.refusals.iter().map(|refusal| &refusal.words);
    let other = writer.scope.fresh("Other");
    quote! {
        #attributes
        #derives
        pub enum #ident { #(#docs #moves),* }

        impl #tw::ItemValue for #ident {
            const FILLER: Self = Self::#first;
            type Or<#other: #tw::ItemValue> = Self;
        }

        impl #tw::Game for #ident {
            const NAMES: &'static #tw::Names = &#tw::Names {
                moves: &[#(#move_names),*],
                states: &[#(#states),*],
                refusals: &[#(#refusals),*],
            };

            fn index(self) -> ::core::primitive::u32 {
                self as _
            }
        }
    }
}

fn a_move(writer: &Writer, name: &Name, index: usize) -> TokenStream {
    let (item, index) = (unit_struct(name), writer.scope.number(index));
    let (game, ident) = (&writer.game.name.ident, &name.ident);
    let (tw, do_not_recommend) = (&writer.scope.tw, writer.do_not_recommend());
    quote! {
        #item

        impl #tw::Move for #ident {
            type Game = #game;
            type Index = #index;
            const AS_ITEM: &'static #tw::SequenceView<#game> =
                &#tw::SequenceView::Item(#game::#ident, #game::#ident as _);
        }

        #do_not_recommend
        impl #tw::Element for #ident {
            type ItemValue = #game;
            type IsOneItem = #tw::B1;
        }

        #do_not_recommend
        impl #tw::AllOf<#game> for #ident {}
    }
}

fn a_refusal(writer: &Writer, Refusal { name, words }: &Refusal, index: usize) -> TokenStream {
    let (item, index) = (unit_struct(name), writer.scope.number(index));
    let (game, ident) = (&writer.game.name.ident, &name.ident);
    let (tw, do_not_recommend) = (&writer.scope.tw, writer.do_not_recommend());
    let sentences = writer.sentences(ident, &[], words);
    quote! {
        #item

        #do_not_recommend
        impl #tw::Cause for #ident {
            type Game = #game;
            type Index = #index;
        }

        #sentences
    }
}
