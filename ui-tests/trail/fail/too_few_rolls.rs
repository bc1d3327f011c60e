use typewalk::prelude::*;

assert_survives!(rolls![1, 3, 5, 2, 4]);
// fix: assert_survives!(rolls![1, 3, 5, 2, 4, 6, 1]);

fn main() {}
