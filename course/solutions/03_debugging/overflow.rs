// Error E0275, "overflow evaluating the requirement", is the type-level version
// of a stack overflow: the compiler went 128 calls deep. It has two causes.
//
// The recursion may be correct but too long, as it would be on a list of 200
// items. The fix is to arrange the data so that it needs fewer nested calls.
// `binary`, `routes`, `trie` and `rounds` will show you how.
//
// More often, the recursion never ends, because a function calls itself on an
// argument that is no smaller. The first line of the error names the call that
// was running. Find the impl for that call, and check whether the type that it
// matches on shrinks from one call to the next. If it does shrink, that call
// was only a helper, so look at the impl that the error points to instead.
//
// The compiler may advise you to raise `recursion_limit`. It cannot tell the
// two causes apart, and no limit is high enough for a recursion that never
// ends.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

struct Zero;
struct Next<N>(PhantomData<N>);

struct Nil;
struct Cons<Head, Tail>(PhantomData<(Head, Tail)>);

trait Number {
    /// The numbers from this one down to 1.
    type Countdown;
    /// A list of `Self` numbers, counting up from `Start`.
    type From<Start: Number>;
}

type Countdown<N> = <N as Number>::Countdown;
type CountUp<Start, Length> = <Length as Number>::From<Start>;

impl Number for Zero {
    type Countdown = Nil;
    type From<Start: Number> = Nil;
}

impl<N: Number> Number for Next<N> {
    type Countdown = Cons<Self, N::Countdown>;
    type From<Start: Number> = Cons<Start, N::From<Next<Start>>>;
}

// The checks start here. Leave the rest of the file as it is.

type One = Next<Zero>;
type Two = Next<One>;
type Three = Next<Two>;

assert_type_eq_all!(Countdown<One>, Cons<One, Nil>);
assert_type_eq_all!(Countdown<Three>, Cons<Three, Cons<Two, Cons<One, Nil>>>);
assert_type_eq_all!(CountUp<Two, Two>, Cons<Two, Cons<Three, Nil>>);
assert_type_eq_all!(CountUp<Zero, Three>, Cons<Zero, Cons<One, Cons<Two, Nil>>>);

fn main() {}
