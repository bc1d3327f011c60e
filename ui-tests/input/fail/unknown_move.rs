use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

assert_walks!(Forest, moves!("DQ"));
// fix: assert_walks!(Forest, moves!("DL"));

fn main() {}
