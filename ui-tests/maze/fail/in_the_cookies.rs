use typewalk::maze::Cookies;
use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

assert_walks!(Cookies<Forest>, moves!("U"));
// fix: assert_walks!(Cookies<Forest>, moves!(""));

fn main() {}
