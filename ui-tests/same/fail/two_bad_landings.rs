use typewalk::prelude::*;
use typewalk::rover::Drive;

type Mars = plateau!(corner: (5, 3), obstacles: [(0, 1), (3, 2)]);

type End = Drive<Mars, rover!(0, 1, N), commands!("L")>;
// fix: type End = Drive<Mars, rover!(0, 2, N), commands!("L")>;

assert_same!(End, End);

fn main() {}
