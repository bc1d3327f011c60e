use typewalk::game::*;

game! {
    moves Input { Go }
    states { Wide<A: Bool, B: Bool, C: Bool, D: Bool, E: Bool, F: Bool, G: Bool, H: Bool, I: Bool, J: Bool, K: Bool, L: Bool, M: Bool> => [] }
    // fix: states { Wide<A: Bool, B: Bool, C: Bool, D: Bool, E: Bool, F: Bool, G: Bool, H: Bool, I: Bool, J: Bool, K: Bool, L: Bool> => [] }
}

fn main() {}
