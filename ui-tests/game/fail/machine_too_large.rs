use typewalk::game::*;
use typewalk::typenum::consts::*;

game! { moves Count { Tick } states { Clock<N: Number> => [Tick], Stopped => [] } }

impl<N: Number> Rule<Tick> for Clock<N> {
    type Next = Clock<Plus<N, U1>>;
}

pub const CLOCK: Machine<Count> = Machine::of::<Clock<Minus<U65536, U2>>>();
// fix: pub const CLOCK: Machine<Count> = Machine::of::<Stopped>();

fn main() {}
