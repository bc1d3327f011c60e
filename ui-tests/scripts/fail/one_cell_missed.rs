use typewalk::prelude::*;

assert_covers!(plateau!(corner: (2, 1), obstacles: [(1, 1)]), rover!(0, 0, N), commands!("FBRFF"));
// fix: assert_covers!(plateau!(corner: (2, 1), obstacles: [(1, 1)]), rover!(0, 0, N), commands!("FBRFFLF"));

fn main() {}
