use typewalk::prelude::*;

assert_same!(maze!("S."), maze!("S\n."));

fn main() {}
