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

assert_same!(After<Ready<True, U0>, steps![Queue]>, Ready<True, U2>);
// fix: assert_same!(After<Ready<True, U0>, steps![Queue]>, Ready<True, U1>);

fn main() {}
