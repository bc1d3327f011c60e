use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

assert_walks!(Forest, moves![3]);
// fix: assert_walks!(Forest, moves![typewalk::maze::Down]);

fn main() {}
