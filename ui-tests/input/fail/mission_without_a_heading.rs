use typewalk::prelude::*;

assert_mission!("5 5\n1 2\nM" => "1 3 N");
// fix: assert_mission!("5 5\n1 2 N\nM" => "1 3 N");

fn main() {}
