//! How routes, scripts, rolls and steps are printed.

use core::fmt::{Debug, Display, Formatter, Result, Write};

use super::type_name::TypeName;
use crate::engine::sequence::{List, Nil, Repeated};
use crate::game::{BelongsToGame, DeclaredGame, Steps};
use crate::maze::Route;
use crate::padding::{pad, pad_list};
use crate::rover::Script;
use crate::trail::Rolls;
use crate::values::{Command, Direction, Roll};

impl<S> Display for List<Direction, S>
where
    Self: Route,
{
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        pad_list(f, Self::moves().map(Direction::letter), "")
    }
}

impl<S> Display for List<Command, S>
where
    Self: Script,
{
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        pad_list(f, Self::commands(), "")
    }
}

impl<S> Display for List<Roll, S>
where
    Self: Rolls,
{
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        pad_list(f, Self::rolls(), ", ")
    }
}

impl<G: DeclaredGame, S> Display for List<G, S>
where
    Self: Steps + BelongsToGame<G>,
{
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let name = |step: G| G::NAMES.moves[step.index() as usize];
        pad_list(f, Self::steps().map(name), ", ")
    }
}

/// The same as `Display`, except that a `Repeat` is not written out: it prints as `(FR)×4`.
impl<T, S> Debug for List<T, S> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let (value, items) = (TypeName::of::<T>(), TypeName::of::<S>());
        pad(f, |out| write_items(out, value, items, &mut true))
    }
}

/// Writes the items under one `node` of a sequence's tree. `value` is the type of the items' values.
fn write_items(
    out: &mut dyn Write,
    value: TypeName,
    node: TypeName,
    is_first: &mut bool,
) -> Result {
    let is_letters = value.is::<Direction>() || value.is::<Command>();
    let separator = if *is_first || is_letters { "" } else { ", " };
    let mut parts = node.arguments();
    match (parts.next(), parts.next()) {
        (None, _) if node.is::<Nil>() => Ok(()),
        (None, _) => {
            *is_first = false;
            write!(out, "{separator}{}", spelled(value, node.name()))
        }
        (Some(lap), Some(count)) if node.is::<Repeated<(), ()>>() => {
            *is_first = false;
            write!(out, "{separator}(")?;
            write_items(out, value, lap, &mut true)?;
            write!(out, ")×{count}")
        }
        (_, Some(items)) if node.is::<List<(), ()>>() => write_items(out, value, items, is_first),
        _ => (node.arguments()).try_for_each(|part| write_items(out, value, part, is_first)),
    }
}

/// How a list spells the item whose type has this `name`.
fn spelled(value: TypeName, name: &str) -> &str {
    if !(value.is::<Direction>() || value.is::<Command>() || value.is::<Roll>()) {
        return name;
    }
    match name {
        "Up" => "U",
        "Down" => "D",
        "Left" | "TurnLeft" => "L",
        "Right" | "TurnRight" => "R",
        "Forward" => "F",
        "Backward" => "B",
        "One" => "1",
        "Two" => "2",
        "Three" => "3",
        "Four" => "4",
        "Five" => "5",
        "Six" => "6",
        // An unknown command is a `char` in quotes.
        _ => name
            .strip_prefix('\'')
            .and_then(|letter| letter.strip_suffix('\''))
            .unwrap_or(name),
    }
}
