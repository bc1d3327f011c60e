use typewalk::prelude::*;

type Level = maze!("#.#\n#.#", start: (0, 0));

assert_walks!(Level, moves!("D"));

fn main() {}
