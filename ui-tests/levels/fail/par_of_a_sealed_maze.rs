use typewalk::prelude::*;

assert_par!(maze!("S#E"), 2);
// fix: assert_par!(maze!("S.E"), 2);

fn main() {}
