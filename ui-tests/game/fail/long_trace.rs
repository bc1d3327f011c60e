use typewalk::game::*;
use typewalk::typenum::consts::*;

game! { moves Count { Tick } states { Clock<N: Number> => [Tick], Stopped => [] } }

impl<N: Number> Rule<Tick> for Clock<N> {
    type Next = Clock<Plus<N, U1>>;
}

assert_unreachable!(Clock<U0> => Clock<U30>);
// fix: assert_reachable!(Clock<U0> => Clock<U30>);

fn main() {}
