use typewalk::prelude::*;

assert_same!(plateau!(corner: (9, 9)), plateau!(corner: (9, 9), obstacles: [(8, 3)]));
// fix: assert_same!(plateau!(corner: (9, 9)), plateau!(corner: (9, 9)));

fn main() {}
