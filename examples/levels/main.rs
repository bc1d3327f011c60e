//! Levels in files, checked by the build.
//!
//! An edit that seals a level, changes its par or opens the vault stops the build. Try one.

use typewalk::maze::Solve;
use typewalk::prelude::*;

type Clearing = include_maze!("examples/levels/clearing.txt");
type Thicket = include_maze!("examples/levels/thicket.txt");
type Workshop = include_maze!("examples/levels/workshop.txt");
type Vault = include_maze!("examples/levels/vault.txt");

assert_solvable!(Clearing);
assert_solvable!(Thicket);
assert_solvable!(Workshop);
assert_unsolvable!(Vault);

// A level's par is the length of its shortest route.
const _: () = assert!(
    <Solve<Clearing> as Route>::LEN == 12,
    "the clearing's par has changed"
);
const _: () = assert!(
    <Solve<Thicket> as Route>::LEN == 26,
    "the thicket's par has changed"
);
const _: () = assert!(
    <Solve<Workshop> as Route>::LEN == 14,
    "the workshop's par has changed"
);

fn main() {
    show::<Clearing, Solve<Clearing>>();
    show::<Thicket, Solve<Thicket>>();
    show::<Workshop, Solve<Workshop>>();
}

fn show<Level: Maze, Best: Route>() {
    println!(
        "{}\npar {}: {}\n",
        Level::to_runtime(),
        Best::LEN,
        Best::to_runtime()
    );
}
