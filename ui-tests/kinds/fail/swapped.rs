use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

assert_walks!(moves!("R"), Forest);
// fix: assert_walks!(Forest, moves!("R"));

fn main() {}
