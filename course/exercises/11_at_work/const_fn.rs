// Santa climbs a staircase one or two steps at a time. In how many ways can he
// reach the top? His last stride covers either one step or two, so:
//
//     ways(0) = 1
//     ways(1) = 1
//     ways(n) = ways(n - 1) + ways(n - 2)
//
// The code below computes this with types. It overflows on a staircase of only
// 11 steps, because the answer, 144, is more than 128 layers of `Next`. But
// nothing here needs to be a type: a number goes in, and a number comes out. A
// `const fn` can compute a number during the build too:
//
//     const fn square(n: usize) -> usize { n * n }
//     const CELLS: usize = square(12);
//
// A `const fn` is ordinary Rust, with `if`, `match` and `while`, but without
// `for`. You can use its result as the length of an array. You can also call it
// at run time, on input that the compiler never sees. So whenever the result is
// a value, try a `const fn` first.
//
// You need types when the result must decide which methods or impls exist, as
// in `builder`, or when a generic signature depends on the result, as in
// `arrays`.
//
// Types have one more advantage. The compiler remembers the result of each
// type-level call, but it runs a `const fn` again on every call. If you copy
// the recursion above, `ways(40)` makes over 300 million calls, and the
// compiler stops with "constant evaluation is taking a long time". Use a loop
// instead.

// TODO: Delete all the types and traits, and compute `ways` with a loop.
use std::marker::PhantomData;

struct Zero;
struct Next<N>(PhantomData<N>);

trait Number {
    const VALUE: usize;
    type Plus<M: Number>: Number;
    /// The ways to climb this many steps.
    type Ways: Number;
    /// The ways to climb one step fewer.
    type WaysBefore: Number;
}

impl Number for Zero {
    const VALUE: usize = 0;
    type Plus<M: Number> = M;
    type Ways = Next<Zero>;
    type WaysBefore = Zero;
}

impl<N: Number> Number for Next<N> {
    const VALUE: usize = N::VALUE + 1;
    type Plus<M: Number> = Next<N::Plus<M>>;
    type Ways = <N::WaysBefore as Number>::Plus<N::Ways>;
    type WaysBefore = N::Ways;
}

type One = Next<Zero>;
type Four = Next<Next<Next<One>>>;
type Eleven = Next<Next<Next<<Four as Number>::Plus<Four>>>>;

type Ways<N> = <N as Number>::Ways;

const fn ways(steps: usize) -> usize {
    match steps {
        0 => <Ways<Zero> as Number>::VALUE,
        1 => <Ways<One> as Number>::VALUE,
        4 => <Ways<Four> as Number>::VALUE,
        11 => <Ways<Eleven> as Number>::VALUE,
        _ => panic!("each number of steps needs a type of its own"),
    }
}

// The checks start here. Leave the rest of the file as it is.

const _: () = assert!(ways(0) == 1);
const _: () = assert!(ways(1) == 1);
const _: () = assert!(ways(11) == 144);
const _: () = assert!(ways(40) == 165_580_141);

// The result can be the length of an array. These are the ways up four steps.
const CLIMBS: [&str; ways(4)] = ["1111", "112", "121", "211", "22"];

// The same function also works at run time.
fn main() {
    for steps in 1..=5 {
        println!("ways({steps}) = {}", ways(steps));
    }
}
