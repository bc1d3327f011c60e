use typewalk::maze::{Left, Move};
use typewalk::prelude::*;

assert_same!(Move<maze!("S."), Left>, maze!("S."));
// fix: assert_same!(Move<maze!("S."), Left>, maze!("🍪🍪"));

fn main() {}
