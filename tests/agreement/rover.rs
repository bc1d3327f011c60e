use typewalk::runtime::{Blocked, Edge, Heading, Mission, Plateau, Pose, Status};
use typewalk_testkit::Inputs;

use crate::Comparison;

fn spell_plateau(plateau: &Plateau) -> String {
    let (corner, obstacles) = (plateau.corner(), Vec::from_iter(plateau.obstacles()));
    let (edge, blocked) = (plateau.edge(), plateau.blocked());
    format!(
        "plateau!(corner: {corner:?}, obstacles: {obstacles:?}, edge: {edge:?}, blocked: {blocked:?})"
    )
}

fn spell_rover(Pose { x, y, heading }: Pose) -> String {
    format!("rover!({x}, {y}, {heading})")
}

#[test]
fn every_command_from_every_pose_agrees_under_every_rule() {
    let mut comparison = Comparison::default();
    let small = Plateau::new((3, 2), [(1, 1), (3, 0)]).unwrap();
    let poses =
        (0..12).flat_map(|cell| Heading::ALL.map(|heading| Pose::new(cell % 4, cell / 4, heading)));
    for edge in [Edge::Stop, Edge::Wrap, Edge::Lose] {
        for blocked in [Blocked::Halt, Blocked::Skip] {
            let plateau = small.clone().with_edge(edge).with_blocked(blocked);
            let name = comparison.name(&spell_plateau(&plateau));
            comparison.expect(format!("{name}::to_runtime()"), &plateau);
            for rover in poses
                .clone()
                .filter_map(|pose| plateau.clone().land(pose).ok())
            {
                // The turn shows whether the rover still takes commands.
                for script in ["FL", "BL", "LL", "RF", "XL"] {
                    let drive = format!(
                        "Drive<{name}, {}, commands!({script:?})>",
                        spell_rover(rover.pose())
                    );
                    comparison.expect(format!("<{drive}>::POSE"), rover.clone().drive(script).end);
                }
            }
        }
    }
    comparison.run("every_command");
}

fn missions(seed: u64, count: usize) -> impl Iterator<Item = Mission> {
    let mut inputs = Inputs::new(seed);
    (0..count).map(move |_| inputs.mission().parse().unwrap())
}

#[test]
fn random_missions_agree() {
    let mut comparison = Comparison::default();
    let mut statuses = Vec::new();
    for mission in missions(5, 200) {
        let text = mission.to_string();
        let verdict = |output: &str| {
            format!("engine::failure::<engine::mission!(typewalk {text:?} => {output:?})>()")
        };
        match mission.run() {
            Ok(reports) => {
                statuses.extend(reports.iter().map(|report| report.status));
                let output = String::from_iter(reports.iter().map(|report| format!("{report}\n")));
                comparison.expect(format!("headline!({})", verdict(&output)), "proved");
            }
            Err(error) => {
                // The rovers before the one that cannot land have to be claimed rightly.
                let mut earlier = mission.clone();
                let reports = loop {
                    earlier.rovers.pop();
                    if let Ok(reports) = earlier.run() {
                        break reports;
                    }
                };
                let mut output =
                    String::from_iter(reports.iter().map(|report| format!("{report}\n")));
                output += &"0 0 N\n".repeat(mission.rovers.len() - reports.len());
                let cause = format!("headline!({}).split_once(')').unwrap().1", verdict(&output));
                comparison.expect(cause, error.cause().trim_start_matches("the rover"));
            }
        }
    }
    for status in [Status::Done, Status::Halted, Status::Lost] {
        assert!(statuses.contains(&status), "no rover is {status}");
    }
    comparison.run("random_missions");
}

#[test]
fn a_proof_fails_at_the_command_that_runtime_reports_first() {
    let mut comparison = Comparison::default();
    for Mission {
        plateau, rovers, ..
    } in missions(6, 60)
    {
        let Ok(mut rover) = plateau.clone().land(rovers[0].start) else {
            continue;
        };
        let script = String::from_iter(rovers[0].commands.iter().map(|command| command.letter()));
        let (plateau, start) = (spell_plateau(&plateau), spell_rover(rover.pose()));
        let proof = format!("engine::check_drive::<{plateau}, {start}, commands!({script:?})>()");
        let first = rover
            .drive(&script)
            .blocked
            .first()
            .map(ToString::to_string);
        let headline = format!("headline!({proof}).split(\", with\").next().unwrap()");
        comparison.expect(headline, first.unwrap_or("proved".into()));
    }
    comparison.run("first_blocked_commands");
}
