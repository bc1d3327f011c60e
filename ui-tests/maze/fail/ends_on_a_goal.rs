use typewalk::prelude::*;

type Hall = maze!("S.E");

assert_walks!(Hall, moves!("RR") => (0, 2));
// fix: assert_walks!(Hall, moves!("R") => (0, 1));

fn main() {}
