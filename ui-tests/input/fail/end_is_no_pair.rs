use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

assert_walks!(Forest, moves!("D") => 2, 1);
// fix: assert_walks!(Forest, moves!("D") => (2, 1));

fn main() {}
