use typewalk::prelude::*;

type Level = maze!("~S~\n~.~", wall: "~");

assert_walks!(Level, moves!("D"));

fn main() {}
