use typewalk::prelude::*;
use typewalk::rover::Drives;

type Mars = plateau!(corner: (4, 3), obstacles: [(1, 1)]);
type Home = rover!(0, 0, N);

fn relay<A: Drives<Mars, Home>, B: Drives<Mars, A::End>>() {}

fn main() {
    relay::<commands!("FR"), commands!("F")>();
    // fix: relay::<commands!("FR"), commands!("L")>();
}
