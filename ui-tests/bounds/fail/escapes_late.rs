use typewalk::maze::Escapes;
use typewalk::prelude::*;

type Forest = maze!("####\n#S.#\n..##\n####");

fn prove<T: Escapes<Forest>>() {}

fn main() {
    prove::<moves!("DLLL")>();
    // fix: prove::<moves!("DLL")>();
}
