use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

assert_walks!(Forest, moves!("DL") => (2, 9));
// fix: assert_walks!(Forest, moves!("DL") => (2, 0));

fn main() {}
