use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

assert_walks!(moves!("R"), Forest);

fn main() {}
