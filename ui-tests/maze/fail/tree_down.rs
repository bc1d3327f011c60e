use typewalk::prelude::*;

type Glade = maze!("#####\n##.##\n#.S.#\n##.##\n#####");

assert_walks!(Glade, moves!("DD"));
// fix: assert_walks!(Glade, moves!("D"));

fn main() {}
