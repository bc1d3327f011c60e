use typewalk::prelude::*;

assert_survives!(rolls![1, 3, 5, 2, 4]);

fn main() {}
