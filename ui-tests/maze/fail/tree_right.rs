use typewalk::prelude::*;

type Glade = maze!("#####\n##.##\n#.S.#\n##.##\n#####");

assert_walks!(Glade, moves!("RR"));
// fix: assert_walks!(Glade, moves!("R"));

fn main() {}
