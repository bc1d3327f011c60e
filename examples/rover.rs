//! One rover driven by the compiler, and a squad whose output it has checked.

use typewalk::prelude::*;
use typewalk::rover::Drive;
use typewalk::runtime::{Mission, ReadError};

type Mars = plateau!(corner: (10, 10), obstacles: [(0, 1), (4, 5)]);
type Start = rover!(0, 0, N);

assert_drives!(Mars, Start, commands!("RFFLF") => rover!(2, 1, N));
assert_mission!(file: "examples/mission.txt" => "1 1 E\n3 3 N LOST\n2 3 S");

fn main() -> Result<(), ReadError> {
    // `Drive` follows the plateau's rules, so it also takes a script that hits a rock.
    let end = Drive::<Mars, Start, commands!("FFBLFR")>::default();
    println!("The script FFBLFR is halted by a rock, and ends at {end}.");

    // Each method is a proof. Without the first turn, this would not build.
    let rover = Mars::default()
        .land::<Start>()
        .right()
        .forward()
        .left()
        .forward();
    println!("The methods right, forward, left and forward end at {rover}.");

    // At run time the same rules also say why a command was blocked.
    let mission: Mission = include_str!("mission.txt").parse()?;
    println!("\nThe squad of mission.txt, driven at run time:");
    for (number, report) in (1..).zip(mission.run()?) {
        println!("Rover {number}: {report}");
        for blocked in &report.blocked {
            println!("    {blocked}");
        }
    }
    Ok(())
}
