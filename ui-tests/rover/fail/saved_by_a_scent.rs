use typewalk::prelude::*;

assert_mission!("1 1\nedge: lose\n0 1 N F\n0 1 N F" => "0 1 N LOST\n0 1 N LOST");
// fix: assert_mission!("1 1\nedge: lose\n0 1 N F\n0 1 N F" => "0 1 N LOST\n0 1 N");

fn main() {}
