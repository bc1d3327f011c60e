use typewalk::prelude::*;

assert_par!(maze!("S.E"), PAR);
// fix: assert_par!(maze!("S.E"), 2);

fn main() {}
