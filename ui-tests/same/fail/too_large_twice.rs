use typewalk::assert_same;
use typewalk::rover;

assert_same!(rover::TooLarge, rover::TooLarge);
// fix: assert_same!(rover::NoRoute, rover::NoRoute);

fn main() {}
