use typewalk::prelude::*;
use typewalk::{Repeat, typenum::consts::*};

type Mars = plateau!(corner: (4, 3), obstacles: [(1, 1)]);
type Home = rover!(0, 0, N);

assert_drives!(Mars, Home, commands![commands!("R"), Repeat<commands!("F"), U1000>]);
// fix: assert_drives!(Mars, Home, commands![commands!("R"), Repeat<commands!("F"), U4>]);

fn main() {}
