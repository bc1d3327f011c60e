use typewalk::prelude::*;

type Mars = plateau!(corner: (5, 3), obstacles: [(0, 1), (3, 2)]);

assert_drives!(Mars, rover!(0, 0, N), commands!("RFO"));
// fix: assert_drives!(Mars, rover!(0, 0, N), commands!("RFL"));

fn main() {}
