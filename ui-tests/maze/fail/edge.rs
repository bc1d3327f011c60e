use typewalk::prelude::*;

type Hall = maze!("S.E");

assert_escapes!(Hall, moves!("RUR"));
// fix: assert_escapes!(Hall, moves!("RR"));

fn main() {}
