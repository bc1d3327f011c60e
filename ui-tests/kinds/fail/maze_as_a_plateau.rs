use typewalk::prelude::*;

assert_drives!(maze!("S"), rover!(0, 0, N), commands!("R"));
// fix: assert_drives!(plateau!(corner: (0, 0)), rover!(0, 0, N), commands!("R"));

fn main() {}
