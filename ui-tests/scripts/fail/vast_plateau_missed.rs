use typewalk::prelude::*;

assert_covers!(plateau!(corner: (1000000, 1000000)), rover!(0, 0, N), commands!("FF"));
// fix: assert_covers!(plateau!(corner: (0, 2)), rover!(0, 0, N), commands!("FF"));

fn main() {}
