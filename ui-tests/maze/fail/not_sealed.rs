use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");
// fix: type Forest = maze!("####\n#S.#\n#.##\n####");

assert_unsolvable!(Forest);

fn main() {}
