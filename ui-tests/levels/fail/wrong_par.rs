use typewalk::prelude::*;

assert_par!(maze!("S..\n.#.\n..E"), 3);
// fix: assert_par!(maze!("S..\n.#.\n..E"), 4);

fn main() {}
