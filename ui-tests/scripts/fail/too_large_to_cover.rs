use typewalk::prelude::*;
use typewalk::{Repeat, typenum::U1000};

type Ring = plateau!(corner: (0, 16384), edge: Wrap);
// fix: type Ring = plateau!(corner: (0, 9), edge: Wrap);
assert_covers!(Ring, rover!(0, 0, N), commands![Repeat<commands!("LR"), U1000>, commands!("FFFFFFFFF")]);

fn main() {}
