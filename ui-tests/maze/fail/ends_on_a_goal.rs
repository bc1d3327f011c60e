use typewalk::prelude::*;

type Hall = maze!("S.E");

assert_walks!(Hall, moves!("RR") => (0, 2));

fn main() {}
