use typewalk::game::*;

game! {
    moves Tick { Step }
    states Now { Link<TxOn: Bool, TXOn: Bool> => [] }
    // fix: states Now { Link<TxOn: Bool, RxOn: Bool> => [] }
}

fn main() {}
