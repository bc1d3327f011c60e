use typewalk::prelude::*;

type Mars = plateau!(corner: (5, 3), obstacles: [(0, 1), (3, 2)]);

fn main() {
    let rover = Mars::default().land::<rover!(0, 0, N)>();
    let _ = rover.forward().forward();
    // fix: let _ = rover.right().forward().forward();
}
