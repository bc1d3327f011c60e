use typewalk::prelude::*;
use typewalk::{Repeat, typenum::consts::*};

fn main() {
    let _ = to_array!(Repeat<commands!("FB"), U100000>);
    // fix: let _ = to_array!(Repeat<commands!("FB"), U100>);
}
