use typewalk::prelude::*;

assert_solvable!(maze!("####\n#S.#\n####"));
// fix: assert_solvable!(maze!("####\n#S..\n####"));

fn main() {}
