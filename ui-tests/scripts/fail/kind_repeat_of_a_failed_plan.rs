use typewalk::prelude::*;
use typewalk::rover::Plan;
use typewalk::{Repeat, typenum::U0};

type Mars = plateau!(corner: (1, 1), obstacles: [(1, 1)]);
type Home = rover!(0, 0, N);

assert_drives!(Mars, Home, Repeat<Plan<Mars, Home, rover!(1, 1, N)>, U0>);
// fix: assert_drives!(Mars, Home, Repeat<Plan<Mars, Home, rover!(0, 1, N)>, U0>);

fn main() {}
