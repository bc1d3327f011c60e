use typewalk::prelude::*;

assert_survives!(rolls![1, 6, 6, 6, 6, 6, 6]);
// fix: assert_survives!(rolls![1, 6, 2, 6, 6, 6, 6]);

fn main() {}
