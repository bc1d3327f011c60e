use typewalk::prelude::*;

type Glade = maze!("#####\n##.##\n#.S.#\n##.##\n#####");

assert_walks!(Glade, moves!("LL"));

fn main() {}
