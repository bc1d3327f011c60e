//! `plateau!`, `rover!` and `commands!`.

use std::collections::BTreeMap;

use proc_macro2::Span;
use quote::quote;
use syn::parse::ParseStream;
use syn::{Error, LitStr, Result, Token};
use typewalk_notation::commands::{self, Command};
use typewalk_notation::mission::{Blocked, Edge, Heading, Pose};

use crate::grid::{grid, nothing};
use crate::input::{self, Source};
use crate::sequence::{Item, sequence};
use crate::spell::{Type, generic, name, number};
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

/// A choice's type, whose name is its last word in the table.
fn name_of<T: PartialEq>(choices: &[(&str, T)], chosen: T) -> Type {
    name(
        choices
            .iter()
            .rfind(|(_, choice)| *choice == chosen)
            .expect("a whole table")
            .0,
    )
}

pub fn plateau(input: ParseStream) -> Result<Type> {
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
    Ok(spell_plateau(corner, &obstacles, edge, blocked))
}

pub fn rover(input: ParseStream) -> Result<Type> {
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
    Ok(spell_pose(Pose { x, y, heading }))
}

pub fn commands(input: ParseStream) -> Result<Type> {
    if input.peek(LitStr) {
        let source = Source::literal(input, r#"commands!("FFRB")"#)?;
        input::finish(input)?;
        let commands: Vec<Command> = commands::read(&source.text).collect();
        limits::COMMANDS.check(commands.len(), source.span)?;
        return Ok(spell_script(&commands));
    }
    let forms = r#"`commands!("FL")` or `commands![Forward, TurnLeft]`"#;
    let items = input::types(input, &limits::COMMANDS, forms)?;
    Ok(generic("Commands", [sequence(&items)]))
}

/// The order of the obstacles, and any repeats, leave no trace in the type.
pub fn spell_plateau(
    corner: (u32, u32),
    obstacles: &[(u32, u32)],
    edge: Edge,
    blocked: Blocked,
) -> Type {
    let mut blocks = BTreeMap::<(u32, u32), [[bool; 8]; 8]>::new();
    for &(x, y) in obstacles {
        blocks.entry((x / 8, y / 8)).or_default()[x as usize % 8][y as usize % 8] = true;
    }
    let cell = |solid| {
        if solid {
            generic("All", [name("Solid")])
        } else {
            nothing()
        }
    };
    let row = |cells: [bool; 8]| {
        if cells.contains(&true) {
            Type::Tuple(cells.map(cell).into())
        } else {
            nothing()
        }
    };
    let obstacles = grid(blocks.into_iter().map(|(key, rows)| (key, rows.map(row))));
    let rim = generic(
        "Corner",
        [number(corner.0), number(corner.1), name_of(&EDGES, edge)],
    );
    generic("Ground", [rim, obstacles, name_of(&RULES, blocked)])
}

pub fn spell_pose(Pose { x, y, heading }: Pose) -> Type {
    generic("Pose", [number(x), number(y), name_of(&HEADINGS, heading)])
}

pub fn spell_script(commands: &[Command]) -> Type {
    let item = |command: &Command| match *command {
        Command::Forward => Item::Known(&tables::COMMANDS, 0),
        Command::Backward => Item::Known(&tables::COMMANDS, 1),
        Command::Left => Item::Known(&tables::COMMANDS, 2),
        Command::Right => Item::Known(&tables::COMMANDS, 3),
        Command::Unknown(letter) => {
            Item::Other(generic("Unknown", [Type::Written(quote!(#letter))]))
        }
    };
    generic(
        "Commands",
        [sequence(&Vec::from_iter(commands.iter().map(item)))],
    )
}
