use typewalk::prelude::*;

type Level = maze!("#.#\n#.#");

assert_walks!(Level, moves!("D"));

fn main() {}
