use typewalk::prelude::*;

type Mars = plateau!(corner: (5, 3), obstacles: [(0, 1), (3, 2)]);

fn main() {
    let _ = Mars::default().land::<rover!(0, 1, N)>().left();
    // fix: let _ = Mars::default().land::<rover!(0, 2, N)>().left();
}
