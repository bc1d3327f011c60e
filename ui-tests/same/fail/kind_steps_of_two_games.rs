use typewalk::{assert_same, steps};

typewalk::game! { moves Lamp { Flip } states { Dark => [] } }
typewalk::game! { moves Fan { Spin } states { Still => [] } }

assert_same!(steps![Flip, Flip], steps![Flip, Spin]);
// fix: assert_same!(steps![Flip, Flip], steps![Flip, Flip]);

fn main() {}
