use typewalk::prelude::*;

type Hall = maze!("S.E");

assert_walks!(Hall, moves!("R") => (0, 1));

fn main() {}
