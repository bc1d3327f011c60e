use typewalk::prelude::*;

assert_mission!("3 3\n0 0 N\nF\n0 1 E" => "0 1 N\n0 1 E");
// fix: assert_mission!("3 3\n0 0 N\nFF\n0 1 E" => "0 2 N\n0 1 E");

fn main() {}
