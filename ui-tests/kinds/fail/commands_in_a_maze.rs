use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

assert_walks!(Forest, commands!("R"));
// fix: assert_walks!(Forest, moves!("R"));

fn main() {}
