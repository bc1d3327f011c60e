use typewalk::prelude::*;

assert_survives!(rolls![1, 6, 6, 6, 6, 6, 6]);

fn main() {}
