use typewalk::prelude::*;

type Vast = plateau!(corner: (1_000_000, 1_000_000), obstacles: [(500_002, 70)]);

assert_drives!(Vast, rover!(500_000, 68, N), commands!("FFRFF"));
// fix: assert_drives!(Vast, rover!(500_000, 68, N), commands!("FFRF"));

fn main() {}
