use typewalk::prelude::*;

assert_same!(moves!("2000R"), moves!("2000R U"));
// fix: assert_same!(moves!("2000R"), moves!("2000R"));

fn main() {}
