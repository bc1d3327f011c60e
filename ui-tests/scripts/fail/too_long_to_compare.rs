use typewalk::prelude::*;
use typewalk::{Repeat, typenum::consts::*};

type Half = Repeat<commands!("FB"), U100000>;
// fix: type Half = Repeat<commands!("FB"), U100>;
assert_same!(Repeat<Half, U2>, commands![Half, Half]);

fn main() {}
