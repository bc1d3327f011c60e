use typewalk::prelude::*;
use typewalk::rover::Drives;

type Mars = plateau!(corner: (4, 3), obstacles: [(1, 1)]);
type Home = rover!(0, 0, N);

fn patrol<S: Drives<Mars, Home, End = Home>>() {}

fn main() {
    patrol::<commands!("F")>();
    // fix: patrol::<commands!("FB")>();
}
