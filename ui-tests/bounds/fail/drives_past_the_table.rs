use typewalk::prelude::*;
use typewalk::rover::Drives;

type Vast = plateau!(corner: (5000, 5000), obstacles: [(1024, 0)]);

fn prove<T: Drives<Vast, rover!(1022, 0, E)>>() {}

fn main() {
    prove::<commands!("FF")>();
    // fix: prove::<commands!("F")>();
}
