use typewalk::game::*;

game! {
    moves Tick { Step }
    enums { Who { Admin, Any } }
    // fix: enums { Who { Admin, Anyone } }
    states { Door<User: Who> => [] }
}

fn main() {}
