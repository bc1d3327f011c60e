use typewalk::prelude::*;

assert_same!(maze!("+--+--+\n|S |  |\n+--+--+"), maze!("+--+--+\n|S    |\n+--+--+"));
// fix: assert_same!(maze!("+--+--+\n|S |  |\n+--+--+"), maze!("+--+--+\n|S |  |\n+--+--+"));

fn main() {}
