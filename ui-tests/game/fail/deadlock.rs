use typewalk::game::*;
use typewalk::typenum::consts::*;

game! {
    moves Signal { PowerOn, Queue, Flush }
    states Mode {
        Off => [PowerOn],
        Ready<Queued: Number> => [Queue, Flush],
    }
    refusals { Full => "the queue is full" }
}

impl Rule<PowerOn> for Off {
    type Next = Ready<U0>;
}

impl<Q: Number> Rule<Queue> for Ready<Q> {
    type Next = If<Less<Q, U2>, Ready<Plus<Q, U1>>, Refused<Full>>;
}

impl<Q: Number> Rule<Flush> for Ready<Q> {
    type Next = If<Less<Q, U2>, Ready<U0>, Refused<Full>>;
    // fix: type Next = Ready<U0>;
}

assert_always_reachable!(Off => Ready<U0>);

fn main() {}
