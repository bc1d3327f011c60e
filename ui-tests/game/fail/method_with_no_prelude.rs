#[no_implicit_prelude]
mod lamp {
    ::typewalk::game! {
        #![no_implicit_prelude]
        moves Switch { Flip }
        states { Dark => [] }
    }
}

fn main() {
    let _ = lamp::Dark.play(lamp::Flip);
    // fix: let _ = (lamp::Dark, lamp::Flip);
}
