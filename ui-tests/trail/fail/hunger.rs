use typewalk::prelude::*;

assert_survives!(rolls![3, 4, 4, 1, 2]);

fn main() {}
