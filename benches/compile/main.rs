//! Whole-process compile times and peak memory. `docs/performance.md` has the method and the figures.
//!
//! An argument picks the rows whose names contain it, as in `cargo bench --bench compile -- Hanoi`.
//!
//! With the argument `limits`, it plays the costliest proofs at each limit instead. That takes about twelve
//! minutes and 6 GiB.

#[expect(
    dead_code,
    reason = "it is timed as text, and is a module only so that it is checked"
)]
mod const_fn;
mod games;
mod limits;
mod measure;
mod rust;
mod stateright;
mod typescript;

use typewalk_testkit::{Grid, Inputs};

use measure::{Clock, Table, is_wanted};
use rust::Compiler;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn main() {
    let rustc = Compiler::new();
    if std::env::args().any(|argument| argument == "limits") {
        return limits::play(&rustc);
    }
    proofs(&rustc);
    searches(&rustc);
    stateright::compare();
}

#[rustfmt::skip]
fn proofs(rustc: &Compiler) {
    let table = Table::start(Clock::Elapsed);
    let mut inputs = Inputs::new(1);
    let maze = inputs.carved(65);
    let route = inputs.tour(&maze, 100_000);
    let walk = |moves: usize| rustc.walk(&maze, &route[..moves]);
    let chain = |calls: usize| rustc.chain(&maze, &route[..calls]);

    let (rebuild, position) = ("1,000 moves / rebuild.ts", "10,000 moves / position.ts");
    if is_wanted(rebuild) || is_wanted(position) {
        if let Some(tsc) = typescript::Compiler::install() {
            table.row(rebuild, 15, &walk(1_000), &tsc.rebuild(&maze, &route[..1_000]));
            table.row(position, 15, &walk(10_000), &tsc.position(&maze, &route[..10_000]));
        } else {
            println!("(npm is not installed, so the two rows for TypeScript are left out)");
        }
    }
    table.row("100,000 moves / 10,000", 5, &walk(100_000), &walk(10_000));
    table.row("10,000 moves failing / passing", 15, &rustc.crash(&maze, &route[..9_999]), &walk(10_000));
    table.row("10,000 commands / 10,000 moves", 15, &rustc.drive(&mut inputs, 10_000), &walk(10_000));
    table.row("200 method calls / 20", 5, &chain(200), &chain(20));
    table.row("Hanoi, 8 discs / 7", 3, &rustc.check(&games::hanoi(8)), &rustc.check(&games::hanoi(7)));
    let dependencies = ["typenum", "typewalk-macros", "typewalk-notation"];
    table.row("clean build / its dependencies", 5, &rustc.build(&["typewalk"]), &rustc.build(&dependencies));
}

/// Each search by typewalk, against the same search in `const_fn.rs`.
#[rustfmt::skip]
fn searches(rustc: &Compiler) {
    let table = Table::start(Clock::Cpu);
    let mut inputs = Inputs::new(1);
    for (shape, grid) in [("room", Grid::room(65)), ("wood", inputs.wood(65)), ("perfect maze", inputs.perfect(65))] {
        table.row(&format!("{shape} / const fn"), 5, &rustc.solve(&grid), &rustc.solve_by_const_fn(&[grid]));
    }
    let levels = Vec::from_iter((0..18).map(|number| inputs.perfect(9 + number / 3 * 4)));
    table.row("18 levels / const fn", 5, &rustc.folder(&levels), &rustc.solve_by_const_fn(&levels));

    let hanoi = rustc.const_fn("const _: () = assert!(hanoi::<2187>().unwrap().len == 127);");
    table.row("Hanoi, 7 discs / const fn", 5, &rustc.check(&games::hanoi(7)), &hanoi);

    let in_types = "const _: () = assert!(<rover::Plan<plateau!(corner: (10, 10)), rover!(0, 0, N), rover!(10, 10, N)>>::LEN == 22);";
    let plan = rustc.const_fn("const _: () = assert!(plan::<{ 4 * 11 * 11 }>(11).unwrap().len == 22);");
    table.row("a plan / const fn", 5, &rustc.check(in_types), &plan);
}
