use typewalk::prelude::*;

type Mars = plateau!(corner: (2, 2), blocked: Skip);

assert_drives!(Mars, rover!(0, 0, N), commands!("FFFR"));
// fix: assert_drives!(Mars, rover!(0, 0, N), commands!("FFR"));

fn main() {}
