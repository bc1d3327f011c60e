use typewalk::prelude::*;

type Level = maze!("~S~\n~.~", wall: "~");
// fix: type Level = maze!("~S~\n~.~", walls: "~");

assert_walks!(Level, moves!("D"));

fn main() {}
