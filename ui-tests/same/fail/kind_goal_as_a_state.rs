use typewalk::assert_same;
use typewalk::game::*;

game! { moves Switch { Flip } states { Lamp<Lit: Bool> => [] } }

assert_same!(Lamp<True>, Lamp<Any>);
// fix: assert_same!(Lamp<True>, Lamp<True>);

fn main() {}
