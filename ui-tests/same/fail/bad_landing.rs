use typewalk::prelude::*;
use typewalk::rover::Drive;

type Mars = plateau!(corner: (5, 3), obstacles: [(0, 1), (3, 2)]);

assert_same!(Drive<Mars, rover!(0, 1, N), commands!("L")>, rover!(0, 1, W));
// fix: assert_same!(Drive<Mars, rover!(0, 1, N), commands!("L")>, typewalk::rover::BadLanding);

fn main() {}
