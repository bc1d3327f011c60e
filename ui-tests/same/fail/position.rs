use typewalk::prelude::*;
use typewalk::{maze::*, typenum::*};

type Forest = maze!("####\n#S.#\n..##\n####");

assert_same!(PositionOf<Forest>, At<U1, U2>);
// fix: assert_same!(PositionOf<Forest>, At<U1, U1>);

fn main() {}
