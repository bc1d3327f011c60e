use typewalk::maze::Solve;
use typewalk::prelude::*;

assert_same!(Solve<maze!("S..\n.#.\n..E")>, moves!("RRDD"));

fn main() {}
