use typewalk::prelude::*;

assert_mission!("3 3\n0 0 N\nFRF" => "1 1 N");
// fix: assert_mission!("3 3\n0 0 N\nFRF" => "1 1 E");

fn main() {}
