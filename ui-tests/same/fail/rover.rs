use typewalk::prelude::*;

assert_same!(rover!(1, 2, N), rover!(1, 2, E));
// fix: assert_same!(rover!(1, 2, N), rover!(1, 2, N));

fn main() {}
