use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

fn main() {
    Forest::default().down().left().left();
}
