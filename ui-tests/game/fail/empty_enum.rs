use typewalk::game::*;

game! {
    moves Tick { Step }
    enums { Light {} }
    // fix: enums { Light { Red } }
    states { Road => [] }
}

fn main() {}
