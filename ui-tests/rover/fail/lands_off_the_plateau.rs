use typewalk::prelude::*;

type Mars = plateau!(corner: (5, 3), obstacles: [(0, 1), (3, 2)]);

assert_drives!(Mars, rover!(60, 1, N), commands!("L"));
// fix: assert_drives!(Mars, rover!(5, 1, N), commands!("L"));

fn main() {}
