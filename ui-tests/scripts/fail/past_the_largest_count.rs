use typewalk::prelude::*;
use typewalk::{Repeat, typenum::U65536};

type Many<S> = Repeat<Repeat<S, U65536>, U65536>;
type Laps = Many<Many<commands!("FB")>>;

assert_drives!(plateau!(corner: (1, 1)), rover!(0, 0, N), commands![Laps, commands!("BF")]);
// fix: assert_drives!(plateau!(corner: (1, 1)), rover!(0, 0, N), commands!("FB"));

fn main() {}
