use typewalk::prelude::*;
use typewalk::rover::{Done, StatusOf};

type Mars = plateau!(corner: (4, 3), obstacles: [(1, 1)]);
type Home = rover!(0, 0, N);

assert_same!(StatusOf<Mars, Home, commands!("B")>, Done);
// fix: assert_same!(StatusOf<Mars, Home, commands!("F")>, Done);

fn main() {}
