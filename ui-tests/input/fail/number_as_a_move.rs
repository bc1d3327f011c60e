use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

assert_walks!(Forest, moves![3]);

fn main() {}
