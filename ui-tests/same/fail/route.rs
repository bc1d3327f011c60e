use typewalk::maze::Solve;
use typewalk::prelude::*;

assert_same!(Solve<maze!("S..\n.#.\n..E")>, moves!("RRDD"));
// fix: assert_same!(Solve<maze!("S..\n.#.\n..E")>, moves!("DDRR"));

fn main() {}
