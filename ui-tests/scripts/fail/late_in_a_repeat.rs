use typewalk::prelude::*;
use typewalk::{Repeat, typenum::consts::*};

type Mars = plateau!(corner: (4, 3), obstacles: [(1, 1)]);
type Home = rover!(0, 0, N);

assert_drives!(Mars, Home, commands![Repeat<commands!("FB"), U1000000>, commands!("B")]);
// fix: assert_drives!(Mars, Home, commands![Repeat<commands!("FB"), U1000000>, commands!("F")]);

fn main() {}
