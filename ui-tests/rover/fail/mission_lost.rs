use typewalk::prelude::*;

assert_mission!("1 1\nedge: lose\n0 1 N\nF" => "0 1 N");
// fix: assert_mission!("1 1\nedge: lose\n0 1 N\nF" => "0 1 N LOST");

fn main() {}
