// Santa climbs a staircase one or two steps at a time. In how many ways can he
// reach the top? He arrives at step n from either step n - 1 or step n - 2, so:
//
//     ways(0) = 1
//     ways(1) = 1
//     ways(n) = ways(n - 1) + ways(n - 2)
//
// The code below computes this with types. It overflows on a staircase of only
// 11 steps, because the answer is 144, and 144 layers of `Next` exceed the
// recursion limit of 128. But nothing here needs to be a type: a number goes
// in, and a number comes out. A `const fn` can compute a number during the
// build too:
//
//     const fn square(n: usize) -> usize { n * n }
//     const CELLS: usize = square(12);
//
// A `const fn` is ordinary Rust, with `if`, `match` and `while`, but without
// `for`. You can use its result as the length of an array. You can also call it
// at run time, on input that the compiler never sees. So whenever the result is
// a value, try a `const fn` first.
//
// You still need types when the result decides which methods or impls exist, as
// in `builder`. You also need them when the result is part of a generic
// function's signature, like the return type of `join` in `arrays`.
//
// Types have one more advantage. While the compiler works out one type, it
// remembers the result of each type-level call that it makes. But it runs a
// `const fn` again on every call. If you write the formula above as a recursive
// `const fn`, `ways(40)` makes over 300 million calls, and the compiler stops
// with "constant evaluation is taking a long time". Use a loop instead.

// TODO: Delete all the types and traits, and compute `ways` with a loop.
use std::marker::PhantomData;

struct Zero;
struct Next<N>(PhantomData<N>);

trait Number {
    const VALUE: usize;
    type Plus<M: Number>: Number;
    /// The number of ways to climb `Self` steps.
    type Ways: Number;
    /// The number of ways to climb `Self` - 1 steps.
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

// The result can be the length of an array. This array lists the five ways to
// climb four steps, with one digit for each stride.
const CLIMBS: [&str; ways(4)] = ["1111", "112", "121", "211", "22"];

// The same function also works at run time.
fn main() {
    for steps in 1..=5 {
        println!("ways({steps}) = {}", ways(steps));
    }
}
