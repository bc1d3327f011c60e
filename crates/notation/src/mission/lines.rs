//! Reads a mission's lines in order: the corner, then settings, poses and commands.

use alloc::format;
use alloc::vec::Vec;

use super::fields::{self, is_gap};
use super::outline::{self, Line};
use super::{Blocked, Edge, End, Mission, Rover, settings};
use crate::error::Fault;
use crate::notes::Page;
use crate::text::{Place, is_padding};
use crate::{commands, input, limits, text};

const HOW_TO_START: &str = "start with the plateau's top-right corner, as in `5 5`, \
                            then give each rover's pose, as in `1 2 N`, and its commands";
const HOW_TO_ADD_OUTPUT: &str =
    "keep one mission in a file, with all its output at the end, under the line `Output:`";
const HOW_TO_END: &str = "write one line for each rover, as in `1 3 N` or `3 3 N LOST`";

/// The lines of `body` that are not empty or only a comment, each with its position in `whole`.
fn filled_lines<'a>(
    page: &Page<'a>,
    whole: &'a str,
    body: &'a str,
) -> impl Iterator<Item = (Line<'a>, Place)> {
    let first = text::place(whole, body).line;
    text::lines(body)
        .zip(first..)
        .filter_map(|(written, number)| {
            let line = Line::new(written);
            let place = Place {
                line: number,
                column: text::before(written, line.value).chars().count() + 1,
            };
            (!page.is_empty(written) && !line.text.is_empty()).then_some((line, place))
        })
}

pub fn mission(whole: &str) -> Result<Mission, Fault<'_>> {
    let page = Page::new(whole, |_| false);
    // If no line looks like part of a mission, the first line is reported as a bad corner.
    let body = outline::body(&page).unwrap_or(page.text);
    let mut lines = filled_lines(&page, whole, body);
    let Some((first, _)) = lines.next() else {
        return Err(Fault::general("the mission is empty", HOW_TO_START));
    };
    let mut mission = Mission {
        corner: corner(first.value)?,
        obstacles: Vec::new(),
        edge: Edge::default(),
        blocked: Blocked::default(),
        collisions: true,
        rovers: Vec::new(),
        skipped: page.skipped(body),
    };
    let mut given = Vec::new();
    let mut room = limits::MOVES;
    // A pose that has a label, on its own line or the one above, might be a result or a target. It
    // only counts as a rover once commands follow it.
    let mut in_doubt = None;
    let mut above = first;
    for (line, place) in lines {
        let value = line.value;
        if line.heads_output() {
            let cause = "the mission goes on below this output";
            return Err(Fault::at(line.text, cause, HOW_TO_ADD_OUTPUT));
        } else if line.is_pose() {
            refuse_doubt(in_doubt)?;
            let rover = land(line, place, &mission, &mut room)?;
            let labelled = if above.value.is_empty() && line.label.is_empty() {
                above
            } else {
                line
            };
            let is_sure = labelled.label.is_empty() || labelled.is_labelled_as_landing();
            in_doubt = (!is_sure && rover.commands.is_empty()).then_some(labelled.text);
            mission.rovers.push(rover);
        } else if let Some((setting, value)) = line.setting()? {
            if given.contains(&setting) {
                let help = "give each setting once; all the obstacles go on one line";
                return Err(Fault::at(line.text, "this setting is given twice", help));
            }
            given.push(setting);
            settings::apply(setting, value, &mut mission)?;
        } else if !value.is_empty() {
            awaiting_commands(&mut mission, value)?.commands = read_commands(value, &mut room)?;
            in_doubt = None;
        }
        above = line;
    }
    refuse_doubt(in_doubt)?;
    if mission.rovers.is_empty() {
        let cause = "the mission has no rover";
        return Err(Fault::at(text::end(above.text), cause, HOW_TO_START));
    }
    Ok(mission)
}

pub fn ends(whole: &str) -> Result<Vec<End>, Fault<'_>> {
    let page = Page::new(whole, |_| false);
    let mut ends = Vec::new();
    for (line, _) in filled_lines(&page, whole, page.text) {
        if line.value.is_empty() || (line.heads_output() && line.label.is_empty()) {
            continue;
        }
        check_room_for_rover(ends.len(), line.text)?;
        let (pose, rest) = fields::split_pose(line.value)?;
        let after_lost = strip_lost(rest);
        fields::expect_end(after_lost.unwrap_or(rest), "the pose", HOW_TO_END)?;
        let lost = after_lost.is_some();
        ends.push(End { pose, lost });
    }
    if ends.is_empty() {
        return Err(Fault::general("the expected output is empty", HOW_TO_END));
    }
    Ok(ends)
}

fn land<'a>(
    line: Line<'a>,
    place: Place,
    mission: &Mission,
    room: &mut usize,
) -> Result<Rover, Fault<'a>> {
    check_room_for_rover(mission.rovers.len(), line.text)?;
    let (pose, rest) = fields::split_pose(line.value)?;
    if strip_lost(rest) == Some("") {
        let cause = "a pose with `LOST` is a line of output, not a rover";
        return Err(Fault::at(line.text, cause, HOW_TO_ADD_OUTPUT));
    }
    Ok(Rover {
        pose,
        commands: read_commands(rest, room)?,
        place,
    })
}

fn strip_lost(after_pose: &str) -> Option<&str> {
    text::strip_word(after_pose.trim_start_matches(is_gap), "lost")
}

fn refuse_doubt(labelled_pose: Option<&str>) -> Result<(), Fault<'_>> {
    let cause = "a pose with this label has no commands, so it may be a rover or a result";
    let help = "remove the label if the rover stays where it lands, or else put the line below \
                the mission, under `Output:`";
    labelled_pose.map_or(Ok(()), |at| Err(Fault::at(at, cause, help)))
}

fn corner(line: &str) -> Result<(u32, u32), Fault<'_>> {
    if settings::is_named(line) {
        let help = "put the settings below the corner; if the line is a title, start it with `#`";
        return Err(Fault::at(line, "this setting is above the corner", help));
    }
    let (x, rest) = fields::split_number(line, "the corner's x", HOW_TO_START)?;
    let (y, rest) = fields::split_number(rest, "the corner's y", HOW_TO_START)?;
    fields::expect_end(rest, "the corner", HOW_TO_START)?;
    Ok((x, y))
}

/// The rover that a line of commands belongs to.
///
/// A second line of commands is refused, because it is just as likely to be a note, or the commands
/// of a rover whose pose was left out.
fn awaiting_commands<'m, 'a>(
    mission: &'m mut Mission,
    line: &'a str,
) -> Result<&'m mut Rover, Fault<'a>> {
    let (reason, help) = match mission.rovers.last_mut() {
        Some(rover) if rover.commands.is_empty() => return Ok(rover),
        Some(_) => (
            "the rover above already has its commands",
            "put all of a rover's commands on one line, start each rover with a pose such as \
             `1 2 N`, and start a comment with `#`",
        ),
        None => (
            "no rover has landed yet",
            "start each rover with a pose such as `1 2 N`, end a label with `:`, and start a comment with `#`",
        ),
    };
    let cause = format!("{} is not a pose, and {reason}", text::quote(line));
    Err(Fault::at(line, cause, help))
}

fn read_commands<'a>(line: &'a str, room: &mut usize) -> Result<Vec<super::Command>, Fault<'a>> {
    if let Some(at) = line.find(char::REPLACEMENT_CHARACTER) {
        return Err(input::undecoded(&line[at..]));
    }
    let all = line.split(is_padding).flat_map(commands::read);
    let commands: Vec<_> = all.take(room.saturating_add(1)).collect();
    *room = room.checked_sub(commands.len()).ok_or_else(|| {
        let help = "give fewer commands";
        Fault::over_limit(line, "the mission", limits::MOVES, "commands", help)
    })?;
    Ok(commands)
}

fn check_room_for_rover(so_far: usize, line: &str) -> Result<(), Fault<'_>> {
    if so_far < limits::ROVERS {
        return Ok(());
    }
    let help = "land fewer rovers";
    Err(Fault::over_limit(
        line,
        "the mission",
        limits::ROVERS,
        "rovers",
        help,
    ))
}
