use typewalk::maze::Move;
use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

assert_same!(Move<Forest, typewalk::rover::Forward>, Forest);
// fix: assert_same!(Move<Forest, typewalk::maze::Up>, Forest);

fn main() {}
