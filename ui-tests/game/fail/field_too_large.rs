use typewalk::game::*;
use typewalk::typenum::consts::*;

game! { moves Count { Tick } states { Clock<N: Number> => [Tick], Stopped => [] } }

impl<N: Number> Rule<Tick> for Clock<N> {
    type Next = Clock<Plus<N, U1>>;
}

assert_unreachable!(Clock<Minus<U65536, U2>> => Stopped);
// fix: assert_reachable!(Clock<Minus<U65536, U2>> => Clock<Any>);

fn main() {}
