use typewalk::prelude::*;

type Mars = plateau!(corner: (5, 3), obstacles: [(0, 1), (3, 2)]);

assert_drives!(Mars, rover!(0, 1, N), commands!("L"));
// fix: assert_drives!(Mars, rover!(0, 2, N), commands!("L"));

fn main() {}
