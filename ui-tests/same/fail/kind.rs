use typewalk::prelude::*;

assert_same!(moves!("LR"), commands!("LR"));

fn main() {}
