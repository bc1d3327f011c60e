use typewalk::prelude::*;

type Level = maze!(S);
// fix: type Level = maze!("S");

assert_walks!(Level, moves!("D"));

fn main() {}
