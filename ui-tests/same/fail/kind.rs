use typewalk::prelude::*;

assert_same!(moves!("LR"), commands!("LR"));
// fix: assert_same!(moves!("LR"), moves!("LR"));

fn main() {}
