use typewalk::prelude::*;

assert_covers!(plateau!(corner: (0, 1), blocked: Skip), rover!(0, 0, N), commands!("FF"));
// fix: assert_covers!(plateau!(corner: (0, 1), blocked: Skip), rover!(0, 0, N), commands!("F"));

fn main() {}
