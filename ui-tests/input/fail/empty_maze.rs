use typewalk::prelude::*;

type Level = maze!("");

assert_walks!(Level, moves!("D"));

fn main() {}
