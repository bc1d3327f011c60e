use typewalk::prelude::*;
use typewalk::rover::Plan;

type Mars = plateau!(corner: (4, 3), obstacles: [(1, 1)]);
type Home = rover!(0, 0, N);

assert_drives!(Mars, Home, Plan<Mars, Home, rover!(1, 1, E)>);
// fix: assert_drives!(Mars, Home, Plan<Mars, Home, rover!(1, 0, E)>);

fn main() {}
