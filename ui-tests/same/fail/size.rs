use typewalk::prelude::*;

assert_same!(maze!("S."), maze!("S\n."));
// fix: assert_same!(maze!("S."), maze!("S."));

fn main() {}
