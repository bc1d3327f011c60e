use typewalk::prelude::*;

assert_survives!(moves!("R"));
// fix: assert_survives!(rolls![1, 6, 2, 6, 6, 6, 6]);

fn main() {}
