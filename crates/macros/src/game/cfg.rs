//! `#[cfg(…)]` inside `game!`.
//!
//! A macro cannot evaluate a condition, and leaving out one move renumbers the others. So `game!`
//! asks the compiler: it expands to two calls of itself, one under the condition and one under its
//! opposite, and tells each call the answer.

use std::collections::{HashMap, HashSet};

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::ParseStream;
use syn::{LitBool, LitStr, Result};

use super::syntax::{Game, Name, text};

/// Whether each condition that has been tested holds, by its text.
pub struct Answers(HashMap<String, bool>);

impl Answers {
    /// `["all(unix)" true …]`, which comes before the user's input.
    pub fn parse(input: ParseStream) -> Result<Self> {
        let inside;
        syn::bracketed!(inside in input);
        let mut answers = HashMap::new();
        while !inside.is_empty() {
            let condition = inside.parse::<LitStr>()?.value();
            answers.insert(condition, inside.parse::<LitBool>()?.value);
        }
        Ok(Self(answers))
    }

    /// The two calls that test the next condition, if one is left. `call` writes a call of `game!`
    /// with the given answers.
    pub fn ask(
        &self,
        game: &Game,
        call: impl Fn(TokenStream) -> TokenStream,
    ) -> Option<TokenStream> {
        let mut conditions = game.names().flat_map(|name| &name.conditions);
        let condition = conditions.find(|it| !self.0.contains_key(&it.to_string()))?;
        let (tested, answers, next) = (self.0.keys(), self.0.values(), condition.to_string());
        let known = quote!(#(#tested #answers)* #next);
        let [yes, no] = [true, false].map(|answer| call(quote!([#known #answer])));
        Some(quote!(#[cfg(#condition)] #yes #[cfg(not(#condition))] #no))
    }

    /// The game without whatever has a false condition; or `None`, if that is the whole game.
    pub fn apply(&self, mut game: Game) -> Option<Game> {
        let stays = |name: &Name| name.conditions.iter().all(|it| self.0[&it.to_string()]);
        let (kept, dropped): (Vec<_>, Vec<_>) = game.moves.into_iter().partition(stays);
        let names =
            |moves: &[Name]| HashSet::<_>::from_iter(moves.iter().map(|it| text(&it.ident)));
        let gone = &names(&dropped) - &names(&kept);
        game.moves = kept;
        game.enums.retain(|it| stays(&it.name));
        for it in &mut game.enums {
            it.variants.retain(stays);
        }
        game.states_name = game.states_name.filter(stays);
        game.states.retain(|state| stays(&state.name));
        for state in &mut game.states {
            state.moves.retain(|listed| !gone.contains(&text(listed)));
        }
        game.refusals.retain(|refusal| stays(&refusal.name));
        stays(&game.name).then_some(game)
    }
}
