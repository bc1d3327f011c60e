//! `plateau!`, `rover!` and `commands!`.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Literal, Span, TokenStream};
use quote::quote;
use syn::parse::ParseStream;
use syn::{Error, LitStr, Result, Token};
use typewalk_notation::commands::{self, Command};
use typewalk_notation::mission::{Blocked, Edge, Heading, Pose};

use crate::input::{self, Source};
use crate::sequence::Item;
use crate::spell::Speller;
use crate::{limits, tables};

const EDGES: [(&str, Edge); 3] = [
    ("Stop", Edge::Stop),
    ("Wrap", Edge::Wrap),
    ("Lose", Edge::Lose),
];
const RULES: [(&str, Blocked); 2] = [("Halt", Blocked::Halt), ("Skip", Blocked::Skip)];
const HEADINGS: [(&str, Heading); 8] = [
    ("N", Heading::North),
    ("E", Heading::East),
    ("S", Heading::South),
    ("W", Heading::West),
    ("North", Heading::North),
    ("East", Heading::East),
    ("South", Heading::South),
    ("West", Heading::West),
];

/// The name of a choice's type, which is its last word in the table.
fn name_of<T: PartialEq>(choices: &[(&'static str, T)], chosen: T) -> &'static str {
    choices
        .iter()
        .rfind(|(_, choice)| *choice == chosen)
        .expect("a whole table")
        .0
}

pub fn plateau(speller: &Speller, input: ParseStream) -> Result<TokenStream> {
    let (mut corner, mut obstacles) = (None, Vec::new());
    let (mut edge, mut blocked) = (Edge::default(), Blocked::default());
    input::settings(
        input,
        &["corner", "obstacles", "edge", "blocked"],
        &[],
        |name| {
            match name {
                "corner" => corner = Some(input::pair(input)?),
                "obstacles" => obstacles = input::pairs(input)?,
                "edge" => edge = input::word(input, &EDGES)?,
                _ => blocked = input::word(input, &RULES)?,
            }
            Ok(())
        },
    )?;
    let no_corner = "a plateau needs its top-right cell, as in `plateau!(corner: (5, 5))`";
    let corner = corner.ok_or_else(|| Error::new(Span::call_site(), no_corner))?;
    if let Some((span, at)) = obstacles
        .iter()
        .find(|(_, at)| at.0 > corner.0 || at.1 > corner.1)
    {
        let message =
            format!("the obstacle at {at:?} is off the plateau, whose corner is {corner:?}");
        return Err(Error::new(*span, message));
    }
    limits::OBSTACLES.check(obstacles.len(), Span::call_site())?;
    let obstacles: Vec<(u32, u32)> = obstacles.into_iter().map(|(_, at)| at).collect();
    Ok(speller.plateau(corner, &obstacles, edge, blocked))
}

pub fn rover(speller: &Speller, input: ParseStream) -> Result<TokenStream> {
    let comma = || {
        input::expected(
            input.parse::<Token![,]>(),
            "x, y and a heading, as in `rover!(0, 0, N)`",
        )
    };
    let x = input::coordinate(input)?;
    comma()?;
    let y = input::coordinate(input)?;
    comma()?;
    let heading = input::word(input, &HEADINGS)?;
    input::finish(input)?;
    Ok(speller.pose(Pose { x, y, heading }))
}

pub fn commands(speller: &Speller, input: ParseStream) -> Result<TokenStream> {
    if input.peek(LitStr) {
        let source = Source::literal(input, r#"commands!("FFRB")"#)?;
        input::finish(input)?;
        let commands: Vec<Command> = commands::read(&source.text).collect();
        limits::COMMANDS.check(commands.len(), source.span)?;
        return Ok(speller.script(&commands));
    }
    let forms = r#"`commands!("FL")` or `commands![Forward, TurnLeft]`"#;
    let items = input::types(input, &limits::COMMANDS, forms)?;
    Ok(speller.generic("Commands", [speller.sequence(&items)]))
}

impl Speller {
    /// The order of the obstacles, and any repeats, leave no trace in the type.
    pub fn plateau(
        &self,
        corner: (u32, u32),
        obstacles: &[(u32, u32)],
        edge: Edge,
        blocked: Blocked,
    ) -> TokenStream {
        let mut by_x = BTreeMap::<u32, BTreeSet<u32>>::new();
        for &(x, y) in obstacles {
            by_x.entry(x).or_default().insert(y);
        }
        let rows: Vec<_> = by_x.iter().map(|(&x, ys)| (x, ys)).collect();
        let grid = self.grid(&rows, |ys| {
            let cells: Vec<(u32, ())> = ys.iter().map(|&y| (y, ())).collect();
            let solid = || self.generic("Spot", [self.name("Solid")]);
            self.trie(&cells, &|cells| (cells == [(0, ())]).then(solid))
        });
        let rim = [
            self.number(corner.0),
            self.number(corner.1),
            self.name(name_of(&EDGES, edge)),
        ];
        self.generic(
            "Ground",
            [
                self.generic("Corner", rim),
                grid,
                self.name(name_of(&RULES, blocked)),
            ],
        )
    }

    pub fn pose(&self, Pose { x, y, heading }: Pose) -> TokenStream {
        self.generic(
            "Pose",
            [
                self.number(x),
                self.number(y),
                self.name(name_of(&HEADINGS, heading)),
            ],
        )
    }

    pub fn script(&self, commands: &[Command]) -> TokenStream {
        let item = |command: &Command| match *command {
            Command::Forward => Item::Known(&tables::COMMANDS, 0),
            Command::Backward => Item::Known(&tables::COMMANDS, 1),
            Command::Left => Item::Known(&tables::COMMANDS, 2),
            Command::Right => Item::Known(&tables::COMMANDS, 3),
            Command::Unknown(letter) => {
                let letter = Literal::character(letter);
                Item::Written(self.generic("Unknown", [quote!(#letter)]))
            }
        };
        let items: Vec<Item> = commands.iter().map(item).collect();
        self.generic("Commands", [self.sequence(&items)])
    }
}
