//! Whole-process compile times and peak memory. `docs/performance.md` has the method and the figures.

mod measure;
mod rust;
mod typescript;

use typewalk_testkit::{Grid, Inputs};

use measure::Table;
use rust::Compiler;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn main() {
    let mut inputs = Inputs::new(1);
    let maze = inputs.carved(65);
    let route = inputs.tour(&maze, 100_000);
    let rustc = Compiler::new();
    let walk = |moves: usize| rustc.walk(&maze, &route[..moves]);
    let table = Table::start();

    if let Some(tsc) = typescript::Compiler::install() {
        table.row(
            "1,000 moves / rebuild.ts",
            0.3,
            15,
            &walk(1_000),
            &tsc.rebuild(&maze, &route[..1_000]),
        );
        table.row(
            "10,000 moves / position.ts",
            1.5,
            15,
            &walk(10_000),
            &tsc.position(&maze, &route[..10_000]),
        );
    } else {
        println!("(npm is not installed, so the two rows for TypeScript are left out)");
    }
    table.row(
        "100,000 moves / 10,000",
        10.0,
        5,
        &walk(100_000),
        &walk(10_000),
    );
    table.row(
        "solving a room of 65 / of 33",
        7.5,
        3,
        &rustc.solve(&Grid::room(65)),
        &rustc.solve(&Grid::room(33)),
    );
    table.row(
        "10,000 moves failing / passing",
        1.5,
        15,
        &rustc.crash(&maze, &route[..9_999]),
        &walk(10_000),
    );
    table.row(
        "10,000 commands / 10,000 moves",
        2.0,
        15,
        &rustc.drive(&mut inputs, 10_000),
        &walk(10_000),
    );
    table.row(
        "200 method calls / 20",
        10.0,
        5,
        &rustc.chain(&maze, &route[..200]),
        &rustc.chain(&maze, &route[..20]),
    );
    table.row(
        "clean build / its dependencies",
        1.5,
        5,
        &rustc.build(&["typewalk"]),
        &rustc.build(&["typenum", "typewalk-macros", "typewalk-notation"]),
    );

    println!("\nAt the limits:");
    let largest = inputs.carved(511);
    table.single(
        "4 moves in 511 × 511",
        &rustc.walk(&largest, &inputs.tour(&largest, 4)),
    );
    table.single(
        "100,000 moves in 511 × 511",
        &rustc.walk(&largest, &inputs.tour(&largest, 100_000)),
    );
    table.single("100,000 commands", &rustc.drive(&mut inputs, 100_000));
    for side in [21, 65, 101] {
        let level = inputs.carved(side).with((side - 2, side - 2), 'E');
        table.single(
            &format!("solving a perfect maze of {side}"),
            &rustc.solve(&level),
        );
    }
    table.single("solving a room of 101", &rustc.solve(&Grid::room(101)));
}
