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

assert_same!(After<Ready<True, U12>, steps![Queue]>, Ready<True, U13>);
// fix: assert_same!(After<Ready<True, U12>, steps![Queue]>, Refused<Full>);

fn main() {}
