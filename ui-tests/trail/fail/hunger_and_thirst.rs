use typewalk::prelude::*;

assert_survives!(rolls![1, 2, 1, 2, 1, 6, 1]);

fn main() {}
