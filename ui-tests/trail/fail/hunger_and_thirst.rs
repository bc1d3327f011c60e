use typewalk::prelude::*;

assert_survives!(rolls![1, 2, 1, 2, 1, 6, 1]);
// fix: assert_survives!(rolls![1, 2, 3, 4, 5, 6, 1]);

fn main() {}
