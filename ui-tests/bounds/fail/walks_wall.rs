use typewalk::maze::Walks;
use typewalk::prelude::*;

type Rooms = maze!("+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+");

fn prove<T: Walks<Rooms>>() {}

fn main() {
    prove::<moves!("RR")>();
    // fix: prove::<moves!("RD")>();
}
