use typewalk::prelude::*;

type Level = maze!("S..", goal: []);

assert_solvable!(Level);

fn main() {}
