use typewalk::prelude::*;

type Cliff = plateau!(corner: (2, 2), edge: Lose);

assert_drives!(Cliff, rover!(0, 1, E), commands!("FFF"));
// fix: assert_drives!(Cliff, rover!(0, 1, E), commands!("FF"));

fn main() {}
