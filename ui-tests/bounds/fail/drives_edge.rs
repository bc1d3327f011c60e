use typewalk::prelude::*;
use typewalk::rover::Drives;

type Mars = plateau!(corner: (5, 3), obstacles: [(0, 1), (3, 2)]);

fn prove<T: Drives<Mars, rover!(0, 0, E)>>() {}

fn main() {
    prove::<commands!("FBB")>();
    // fix: prove::<commands!("FB")>();
}
