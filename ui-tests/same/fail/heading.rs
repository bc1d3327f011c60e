use typewalk::prelude::*;
use typewalk::rover::*;

assert_same!(HeadingOf<rover!(0, 0, N)>, East);
// fix: assert_same!(HeadingOf<rover!(0, 0, N)>, North);

fn main() {}
