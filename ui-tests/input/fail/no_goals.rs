use typewalk::prelude::*;

type Level = maze!("S..", goal: []);
// fix: type Level = maze!("S..", goal: [(0, 2)]);

assert_solvable!(Level);

fn main() {}
