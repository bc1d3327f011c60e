use typewalk::prelude::*;

assert_same!(maze!("S.#\n.#."), maze!("S.#\n..."));

fn main() {}
