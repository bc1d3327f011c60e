use typewalk::{assert_same, steps};

mod lamp {
    typewalk::game! { moves Switch { Flip } states { Dark => [] } }
}

mod fan {
    typewalk::game! { moves Switch { Flip } states { Still => [] } }
}

assert_same!(steps![lamp::Flip], steps![fan::Flip]);
// fix: assert_same!(steps![fan::Flip], steps![fan::Flip]);

fn main() {}
