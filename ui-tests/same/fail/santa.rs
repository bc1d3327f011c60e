use typewalk::maze::*;
use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

assert_same!(Move<Forest, Down>, Forest);
// fix: assert_same!(Move<Forest, Up>, Forest);

fn main() {}
