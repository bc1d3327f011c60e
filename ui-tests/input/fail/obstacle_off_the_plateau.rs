use typewalk::prelude::*;

type Mars = plateau!(corner: (3, 3), obstacles: [(1, 1), (4, 2)]);
// fix: type Mars = plateau!(corner: (3, 3), obstacles: [(1, 1), (3, 2)]);

assert_drives!(Mars, rover!(0, 0, N), commands!("F"));

fn main() {}
