use typewalk::prelude::*;

type Mars = plateau!(edge: Wrap);
// fix: type Mars = plateau!(corner: (3, 3), edge: Wrap);

assert_drives!(Mars, rover!(0, 0, N), commands!("F"));

fn main() {}
