//! `rover plan`.

use typewalk::runtime::{Command, Mission, PlanError};

use super::answer::{print_picture, read};
use super::scene::Scene;
use super::svg;
use crate::args::RoverPlan;
use crate::error::Error;
use crate::input::Input;
use crate::svg::INK;
use crate::words::counted;
use crate::{Verdict, console, json};

pub fn plan(args: &RoverPlan) -> Result<Verdict, Error> {
    let input = Input::read(&args.file)?;
    let mut mission = read(&input, args.edge)?;
    // The reader refuses a mission with no rover.
    mission.rovers.truncate(1);
    let (start, target) = (mission.rovers[0].start, args.to);
    let plan =
        (mission.plateau.plan(start, target)).map_err(|error| refusal(&input, &mission, error))?;
    let letters = plan.as_deref().map(letters);
    let summary = match &plan {
        Some(plan) => format!("shortest plan, {}", counted(plan.len(), "command")),
        None => format!("no way from {start} to {target}"),
    };

    mission.rovers[0].commands = plan.unwrap_or_default();
    let reports = mission.run().map_err(|error| input.blame(&error))?;
    let scene = Scene {
        mission: &mission,
        reports: &reports,
        missed_target: letters.is_none().then_some((target.x, target.y)),
    };

    if let Some(path) = &args.output.svg {
        let mut canvas = svg::draw(&scene);
        canvas.caption(INK, summary.clone());
        canvas.save(path, &args.file, &input.name)?;
    }
    if args.output.json {
        json::print(&json::Plan::new(letters.as_deref()))?;
    } else {
        print_picture(&scene, args.draw, args.output.ascii)?;
        match &letters {
            Some(letters) => console::print(letters)?,
            None => console::remark(summary),
        }
        if start == target {
            console::remark("note: the rover lands on the target, so the plan is empty");
        }
    }
    Ok(Verdict::of(letters.is_some()))
}

fn letters(plan: &[Command]) -> String {
    plan.iter().map(|command| command.letter()).collect()
}

fn refusal(input: &Input, mission: &Mission, error: PlanError) -> Error {
    let help = match error {
        PlanError::CannotLand(_) => match mission.run() {
            // The mission's own error quotes the rover's line.
            Err(landing) => return input.blame(&landing),
            Ok(_) => "land it on a free cell".into(),
        },
        PlanError::TargetOffThePlateau(_) => format!(
            "give `--to` a cell between (0, 0) and the corner, {:?}",
            mission.plateau.corner()
        ),
        PlanError::TooLarge => {
            "there may still be a way: plan it in stages, each to a nearer target".into()
        }
        _ => "give `--to` a free cell".into(),
    };
    Error::new(format!("{}: {error}", input.name), help)
}

/// The library's tests search up to the limit. That takes seconds, so this one starts from the error.
#[test]
fn a_search_past_the_limit_is_refused_with_advice() {
    let input = Input::given("mission.txt", "9000000 0\n0 0 N");
    let mission = read(&input, None).unwrap();
    let message = refusal(&input, &mission, PlanError::TooLarge).to_string();
    for phrase in ["mission.txt", "limit of 4194304 poses", "in stages"] {
        assert!(message.contains(phrase), "{message}");
    }
}
