use typewalk::maze::Solve;
use typewalk::prelude::*;

type Level = maze!("S#E");
// fix: type Level = maze!("S.E");

assert_escapes!(Level, Solve<Level>);

fn main() {}
