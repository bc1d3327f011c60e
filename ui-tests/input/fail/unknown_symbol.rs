use typewalk::prelude::*;

type Level = maze!("#S#\n#?#");
// fix: type Level = maze!("#S#\n#.#");

assert_walks!(Level, moves!("D"));

fn main() {}
