use typewalk::prelude::*;

assert_drives!(plateau!(corner: (0, 0)), rover!(0, 0, N), commands!("R"));

fn main() {}
