use typewalk::maze::{Left, Move};
use typewalk::prelude::*;

assert_same!(Move<maze!("S."), Left>, maze!("S."));

fn main() {}
