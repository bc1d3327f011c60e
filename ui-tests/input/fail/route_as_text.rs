use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

assert_escapes!(Forest, "DLL");

fn main() {}
