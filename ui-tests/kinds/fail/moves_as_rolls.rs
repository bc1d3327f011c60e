use typewalk::prelude::*;

assert_survives!(moves!("R"));

fn main() {}
