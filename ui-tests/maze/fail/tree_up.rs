use typewalk::prelude::*;

type Glade = maze!("#####\n##.##\n#.S.#\n##.##\n#####");

assert_walks!(Glade, moves!("UU"));
// fix: assert_walks!(Glade, moves!("U"));

fn main() {}
