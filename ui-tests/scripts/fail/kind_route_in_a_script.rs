use typewalk::prelude::*;

type Mars = plateau!(corner: (4, 3), obstacles: [(1, 1)]);
type Home = rover!(0, 0, N);

assert_drives!(Mars, Home, commands![moves!("R")]);
// fix: assert_drives!(Mars, Home, commands![commands!("R")]);

fn main() {}
