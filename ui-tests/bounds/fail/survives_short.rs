use typewalk::prelude::*;
use typewalk::trail::Survives;

fn prove<T: Survives>() {}

fn main() {
    prove::<rolls![1, 6, 2, 6, 6, 6]>();
    // fix: prove::<rolls![1, 6, 2, 6, 6, 6, 6]>();
}
