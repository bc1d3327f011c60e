// Four headings needed four types. There are infinitely many numbers, so we
// build them from just two structs: a number is either `Zero`, or `Next<N>`,
// the number after `N`. For example, 2 is `Next<Next<Zero>>`.
//
// `impl<N: Number> Number for Next<N>` is like a match arm with a pattern in
// it. It takes off one `Next`, and names what is left `N`. Type-level code has
// no loops, so a function repeats by calling itself on that smaller `N`:
//
//     0       + m = m                0       * m = 0
//     (1 + n) + m = 1 + (n + m)      (1 + n) * m = m + n * m

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

struct Zero;
struct Next<N>(PhantomData<N>);

trait Number {
    type Plus<M: Number>: Number;
    type Times<M: Number>: Number;
}

type Plus<N, M> = <N as Number>::Plus<M>;
type Times<N, M> = <N as Number>::Times<M>;

impl Number for Zero {
    type Plus<M: Number> = M;
    type Times<M: Number> = Zero;
}

impl<N: Number> Number for Next<N> {
    type Plus<M: Number> = Next<N::Plus<M>>;
    type Times<M: Number> = M::Plus<N::Times<M>>;
}

// The checks start here. Leave the rest of the file as it is.

type One = Next<Zero>;
type Two = Next<One>;
type Three = Next<Two>;
type Six = Next<Next<Next<Three>>>;

assert_type_eq_all!(Plus<One, Zero>, One);
assert_type_eq_all!(Plus<One, Two>, Three);
assert_type_eq_all!(Plus<Two, One>, Three);
assert_type_eq_all!(Plus<Three, Three>, Six);
assert_type_eq_all!(Times<One, Two>, Two);
assert_type_eq_all!(Times<Two, Zero>, Zero);
assert_type_eq_all!(Times<Two, Three>, Six);
assert_type_eq_all!(Times<Three, Two>, Six);

fn main() {}
