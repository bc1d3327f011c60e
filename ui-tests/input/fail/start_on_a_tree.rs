use typewalk::prelude::*;

type Level = maze!("#.#\n#.#", start: (0, 0));
// fix: type Level = maze!("#.#\n#.#", start: (0, 1));

assert_walks!(Level, moves!("D"));

fn main() {}
