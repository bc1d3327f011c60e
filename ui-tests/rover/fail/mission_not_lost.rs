use typewalk::prelude::*;

assert_mission!("1 1\nedge: lose\n0 0 N\nF" => "0 1 N LOST");
// fix: assert_mission!("1 1\nedge: lose\n0 0 N\nF" => "0 1 N");

fn main() {}
