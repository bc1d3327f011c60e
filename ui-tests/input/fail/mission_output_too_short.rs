use typewalk::prelude::*;

assert_mission!("5 5\n1 2 N\n3 3 E" => "1 2 N");
// fix: assert_mission!("5 5\n1 2 N\n3 3 E" => "1 2 N\n3 3 E");

fn main() {}
