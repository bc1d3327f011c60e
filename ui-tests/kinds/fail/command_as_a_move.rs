use typewalk::maze::Move;
use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

assert_same!(Move<Forest, typewalk::rover::Forward>, Forest);

fn main() {}
