use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

assert_escapes!(Forest, moves!("DLLLU"));
// fix: assert_escapes!(Forest, moves!("DLL"));

fn main() {}
