use typewalk::prelude::*;
use typewalk::trail::Play;

assert_same!(Play<rolls![1, 3]>, Play<rolls![1, 4]>);
// fix: assert_same!(Play<rolls![1, 3]>, Play<rolls![1, 3]>);

fn main() {}
