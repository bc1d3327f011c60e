use typewalk::game::*;

game! {
    moves Input { A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q }
    states { Hub => [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q] }
    // fix: states { Hub => [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P] }
}

pub trait Listed {}

macro_rules! listed {
    ($($Move:ty),*) => { $(impl Listed for $Move {})* };
}

listed!(A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P);

impl<Move: Listed> Rule<Move> for Hub {
    type Next = Hub;
}

fn main() {}
