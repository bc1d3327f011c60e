use typewalk::prelude::*;

assert_same!(maze!("S.#\n.#."), maze!("S.#\n..."));
// fix: assert_same!(maze!("S.#\n.#."), maze!("S.#\n.#."));

fn main() {}
