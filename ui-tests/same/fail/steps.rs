use typewalk::assert_same;
use typewalk::game::*;
use typewalk::typenum::consts::*;

game! {
    moves Signal { Queue, Flush }
    states { Ready<Warm: Bool, Queued: Number> => [Queue] }
    refusals { Full => "the queue is full" }
}

impl<W: Bool, Q: Number> Rule<Queue> for Ready<W, Q> {
    type Next = If<Less<Q, U12>, Ready<W, Plus<Q, U1>>, Refused<Full>>;
}

assert_same!(Shortest<Ready<True, U0>, Ready<Any, U12>>, steps![typewalk::Repeat<Queue, U7>, Flush]);
// fix: assert_same!(Shortest<Ready<True, U0>, Ready<Any, U12>>, typewalk::Repeat<Queue, U12>);

fn main() {}
