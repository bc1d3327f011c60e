use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

fn main() {
    let _ = Forest::default().down().down().left().left();
    // fix: let _ = Forest::default().down().left().left();
}
