use typewalk::prelude::*;

assert_covers!(mission: "1 1\n0 0 N\nF\n1 0 N\nFLF");
// fix: assert_covers!(mission: "1 1\n0 0 N\nF\n1 0 N\nF");

fn main() {}
