use typewalk::prelude::*;

type Rooms = maze!("+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+");

assert_escapes!(Rooms, moves!("DL"));
// fix: assert_escapes!(Rooms, moves!("RDL"));

fn main() {}
