//! `rover run` and `rover prove`.

use std::io::{self, IsTerminal};

use typewalk::limits;
use typewalk::runtime::{Blocked, Cause, DriveReport, Edge, Mission, Orders, Status};

use super::scene::Scene;
use super::{picture, svg};
use crate::args::{self, RoverProve, RoverRun, Rules};
use crate::error::Error;
use crate::input::Input;
use crate::window::Room;
use crate::{Verdict, console, json, proof};

pub fn run(args: &RoverRun) -> Result<Verdict, Error> {
    let input = Input::read(&args.file)?;
    let (mission, reports) = drive(&input, &args.rules)?;
    let scene = Scene {
        mission: &mission,
        reports: &reports,
        missed_target: None,
    };

    if let Some(path) = &args.output.svg {
        svg::draw(&scene).save(path, &args.file, &input.name)?;
    }
    if args.output.json {
        json::print(&json::Mission::new(&reports))?;
    } else {
        print_picture(&scene, args.draw, args.output.ascii)?;
        console::print(kata_lines(&reports))?;
        explain(&reports);
    }
    Ok(verdict(&reports))
}

/// The proof states where the rovers end, which is true even of a rover that halts or is lost. So
/// it is always printed, and the exit status is the same as for `rover run`.
pub fn prove(args: &RoverProve) -> Result<Verdict, Error> {
    let input = Input::read(&args.file)?;
    let (mission, reports) = drive(&input, &args.rules)?;
    let name = &input.name;

    let commands = mission
        .rovers
        .iter()
        .map(|orders| orders.commands.len())
        .sum();
    proof::check_limit(name, commands, "commands", limits::STEPS)?;
    let (obstacles, rovers) = (mission.plateau.obstacles().count(), mission.rovers.len());
    proof::check_limit(name, obstacles, "obstacles", limits::OBSTACLES)?;
    proof::check_limit(name, rovers, "rovers", limits::ROVERS)?;
    proof::check_limit(
        name,
        rovers * obstacles,
        "pairs of a rover and an obstacle",
        limits::ROVERS_TIMES_OBSTACLES,
    )?;

    let (mission, ends) = (
        proof::literal(&mission),
        proof::literal(kata_lines(&reports)),
    );
    console::print(proof::file(
        &format!("the rovers from {name} end as stated"),
        &format!("assert_mission!({mission} => {ends});"),
    ))?;
    explain(&reports);
    Ok(verdict(&reports))
}

/// Prints the picture on a terminal, or if a flag asks for it. Otherwise a pipe gets only the
/// answer, which is easier for another program to read.
pub fn print_picture(scene: &Scene, draw: bool, ascii: bool) -> Result<(), Error> {
    if draw || ascii || io::stdout().is_terminal() {
        console::print(picture::draw(scene, Room::of_stdout(), ascii) + "\n")?;
    }
    Ok(())
}

/// Reads the mission. If `edge` is given, it overrides the mission's own rule for the edge.
pub fn read(input: &Input, edge: Option<args::Edge>) -> Result<Mission, Error> {
    let mut mission = Mission::read(&input.bytes).map_err(|error| input.blame(&error))?;
    input.note_skipped(&mission.skipped);
    if let Some(edge) = edge {
        mission.plateau = mission.plateau.with_edge(match edge {
            args::Edge::Stop => Edge::Stop,
            args::Edge::Wrap => Edge::Wrap,
            args::Edge::Lose => Edge::Lose,
        });
    }
    Ok(mission)
}

fn drive(input: &Input, rules: &Rules) -> Result<(Mission, Vec<DriveReport>), Error> {
    let mut mission = read(input, rules.edge)?;
    if let Some(blocked) = rules.blocked {
        mission.plateau = mission.plateau.with_blocked(match blocked {
            args::Blocked::Halt => Blocked::Halt,
            args::Blocked::Skip => Blocked::Skip,
        });
    }
    if rules.collisions || rules.no_collisions {
        mission.collisions = rules.collisions;
    }
    let reports = mission.run().map_err(|error| input.blame(&error))?;
    if may_end_in_output(&mission) {
        input.note(
            "took each pose with no commands for a rover; \
             if they are the expected output, put the line `Output:` above them",
        );
    }
    Ok((mission, reports))
}

/// Whether the second half of the rovers have no commands. If so, those poses may really be the
/// expected output.
fn may_end_in_output(mission: &Mission) -> bool {
    let is_idle = |orders: &&Orders| orders.commands.is_empty();
    2 * mission.rovers.iter().rev().take_while(is_idle).count() == mission.rovers.len()
}

fn kata_lines(reports: &[DriveReport]) -> String {
    Vec::from_iter(reports.iter().map(DriveReport::to_string)).join("\n")
}

fn explain(reports: &[DriveReport]) {
    let blocked = (1..).zip(reports).flat_map(|(rover, report)| {
        (report.blocked.iter()).map(move |blocked| (rover, report.status, blocked))
    });
    let reasons = console::first_few(blocked.clone(), |(rover, status, blocked)| match status {
        Status::Halted => format!("rover {rover} halts: {blocked}"),
        _ => format!("rover {rover}: {blocked}"),
    });
    reasons.iter().for_each(console::remark);

    // Versions of the kata disagree about the edge and about parked rovers, and their files do not
    // say which they mean.
    let mut stops = blocked.map(|(_, status, blocked)| (status, blocked.cause));
    if stops
        .clone()
        .any(|stop| stop == (Status::Halted, Cause::Edge))
    {
        console::remark(
            "help: if the edge should not stop a rover, use `--edge wrap` or `--edge lose`",
        );
    }
    if stops.any(|(_, cause)| matches!(cause, Cause::ParkedRover(_))) {
        console::remark("help: if rovers may share a cell, use `--no-collisions`");
    }
}

fn verdict(reports: &[DriveReport]) -> Verdict {
    Verdict::of(reports.iter().all(|report| report.status == Status::Done))
}
