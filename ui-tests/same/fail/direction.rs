use typewalk::assert_same;
use typewalk::maze::{Down, Up};

assert_same!(Up, Down);
// fix: assert_same!(Down, Down);

fn main() {}
