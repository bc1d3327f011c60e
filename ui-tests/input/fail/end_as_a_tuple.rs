use typewalk::prelude::*;

type Mars = plateau!(corner: (5, 3), obstacles: [(0, 1), (3, 2)]);

assert_drives!(Mars, rover!(1, 0, N), commands!("F") => (1, 1, N));
// fix: assert_drives!(Mars, rover!(1, 0, N), commands!("F") => rover!(1, 1, N));

fn main() {}
