use typewalk::prelude::*;

type Level = maze!("#S.#\n#.\n####");
// fix: type Level = maze!("#S.#\n#..#\n####");

assert_walks!(Level, moves!("D"));

fn main() {}
