use typewalk::prelude::*;

assert_solvable!(maze!("S..#E\n..##."));
// fix: assert_solvable!(maze!("S...E\n..##."));

fn main() {}
