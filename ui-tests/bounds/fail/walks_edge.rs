use typewalk::maze::Walks;
use typewalk::prelude::*;

type Hall = maze!("S.E");

fn prove<T: Walks<Hall>>() {}

fn main() {
    prove::<moves!("L")>();
    // fix: prove::<moves!("R")>();
}
