//! Writes the claims about a mission. A claim holds the plateau, and each rover's commands and
//! expected end.

use quote::quote;
use syn::parse::ParseStream;
use syn::{Error, Ident, Result, Token};
use typewalk_notation::mission::{self, Mission, Rover};
use typewalk_values::Blocked;

use crate::input::{self, Source};
use crate::rover::{spell_plateau, spell_pose, spell_script};
use crate::sequence::in_pairs;
use crate::spell::{Type, boolean, generic};
use crate::{grid, limits};

const EXAMPLE: &str = r#"assert_mission!("5 5\n1 2 N\nLM" => "0 2 W")"#;

pub fn mission(input: ParseStream) -> Result<Type> {
    let text = source(input, EXAMPLE)?;
    input::expected(
        input.parse::<Token![=>]>(),
        &format!("`=>` and the output, as in `{EXAMPLE}`"),
    )?;
    let output = source(input, EXAMPLE)?;
    input::finish(input)?;

    let mission = read(&text)?;
    let ends = mission::read_ends(&output.text).map_err(|error| output.refusal(&error))?;
    if ends.len() != mission.rovers.len() {
        let (rovers, lines) = (mission.rovers.len(), ends.len());
        let message =
            format!("expected a line of output for each rover: {rovers} in all, not {lines}");
        return Err(Error::new(output.span, message));
    }

    let numbered = (1..).zip(&mission.rovers).zip(&ends);
    let orders: Vec<_> = numbered
        .map(|((number, rover), end)| {
            orders(
                number,
                rover,
                "Reports",
                vec![spell_pose(end.pose), boolean(end.lost)],
            )
        })
        .collect();
    text.track(output.track(claim("Mission", &mission, mission.blocked, orders))?)
}

/// The claim of `assert_covers!`. It allows no blocked command, whatever the mission's own rule is.
pub fn squad(input: ParseStream) -> Result<Type> {
    let text = source(input, r#"assert_covers!(mission: "1 0\n0 0 E\nF")"#)?;
    input::finish(input)?;
    let mission = read(&text)?;
    let numbered = (1..).zip(&mission.rovers);
    let orders = numbered.map(|(number, rover)| orders(number, rover, "Finishes", vec![]));
    text.track(claim("Covers", &mission, Blocked::Halt, orders.collect()))
}

/// Reads a mission, and checks it against the limits.
fn read(text: &Source) -> Result<Mission> {
    let mission = mission::read(&text.text).map_err(|error| text.refusal(&error))?;
    let commands = mission
        .rovers
        .iter()
        .map(|rover| rover.commands.len())
        .sum();
    limits::OBSTACLES.check(mission.obstacles.len(), text.span)?;
    limits::ROVERS.check(mission.rovers.len(), text.span)?;
    limits::ROVERS_TIMES_OBSTACLES
        .check(mission.rovers.len() * mission.obstacles.len(), text.span)?;
    limits::COMMANDS.check(commands, text.span)?;
    Ok(mission)
}

fn claim(name: &'static str, mission: &Mission, blocked: Blocked, orders: Vec<Type>) -> Type {
    // A rover may be parked anywhere, so the grid has to reach the corner.
    let last = mission.corner.0.max(mission.corner.1);
    let obstacles = grid::of_obstacles(mission.obstacles.clone(), last);
    let plateau = spell_plateau(mission.corner, obstacles, mission.edge, blocked);
    generic(
        name,
        [plateau, boolean(mission.collisions), in_pairs(orders)],
    )
}

/// A string, or `file:` and a path.
fn source(input: ParseStream, example: &str) -> Result<Source> {
    if !input.peek(Ident) || !input.peek2(Token![:]) {
        return Source::literal(input, example);
    }
    input::word(input, &[("file", ())])?;
    input.parse::<Token![:]>()?;
    Source::file(input, r#"file: "mission.txt""#)
}

/// The type for one rover. `ending` names the claim about that rover. Its type arguments are
/// `arguments`, then the rover's number, and then its line in the mission.
fn orders(number: usize, rover: &Rover, ending: &'static str, mut arguments: Vec<Type>) -> Type {
    arguments.extend([number, rover.place.line].map(|value| Type::Written(quote!(#value))));
    let (pose, script) = (spell_pose(rover.pose), spell_script(&rover.commands));
    generic("Orders", [pose, script, generic(ending, arguments)])
}
