use typewalk::prelude::*;

type Glade = maze!("#####\n##.##\n#.S.#\n##.##\n#####");

assert_walks!(Glade, moves!("LL"));
// fix: assert_walks!(Glade, moves!("L"));

fn main() {}
