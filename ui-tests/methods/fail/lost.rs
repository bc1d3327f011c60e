use typewalk::prelude::*;

type Cliff = plateau!(corner: (2, 2), edge: Lose);

fn main() {
    let rover = Cliff::default().land::<rover!(0, 0, N)>();
    let _ = rover.backward();
    // fix: let _ = rover.forward();
}
