use typewalk::prelude::*;

type Level = maze!("#S#\n#S#");

assert_walks!(Level, moves!("D"));

fn main() {}
