// The next two exercises come from The Narrow Trail, a project in Learning
// TypeScript. A traveller rolls one die a day to find food and water.
//
// We call a type exact when it can hold every legal state and nothing else. A
// `u8` is not an exact type for a die, because it can be 0 or 200. In
// TypeScript you would write the union `1 | 2 | 3 | 4 | 5 | 6`. In type-level
// Rust, you write a trait and implement it for those six members only.
//
// `Die<const N: u8>` takes a number as its parameter. Stable Rust cannot
// compute `Die<{ N + 1 }>`, but an impl can match on one number, such as
// `Die<3>`.

use static_assertions::assert_type_eq_all;

struct Die<const N: u8>;

struct Food;
struct Water;

trait Roll {
    /// What this roll finds when nothing is available yet.
    type Finds;
}

impl Roll for Die<1> {
    type Finds = Food;
}

impl Roll for Die<2> {
    type Finds = Water;
}

impl Roll for Die<3> {
    type Finds = Water;
}

impl Roll for Die<4> {
    type Finds = Food;
}

impl Roll for Die<5> {
    type Finds = Water;
}

impl Roll for Die<6> {
    type Finds = Food;
}

// The checks start here. Leave the rest of the file as it is.

type Finds<const N: u8> = <Die<N> as Roll>::Finds;

// `Probe::<T>::ROLLS` is 1 if `T` is a roll, and 0 if it is not. This works
// because the compiler prefers a type's own const to one from a trait.
struct Probe<T>(T);

impl<R: Roll> Probe<R> {
    const ROLLS: u32 = 1;
}

trait Otherwise {
    const ROLLS: u32 = 0;
}

impl<T> Otherwise for Probe<T> {}

/// Counts the rolls among all 256 dice, by trying both values of each bit.
macro_rules! rolls {
    ($n:expr;) => { Probe::<Die<{ $n }>>::ROLLS };
    ($n:expr; $bit:tt $($bits:tt)*) => { rolls!($n; $($bits)*) + rolls!($n | $bit; $($bits)*) };
}

const ROLLS: u32 = rolls!(0; 1 2 4 8 16 32 64 128);
const _: () = assert!(ROLLS == 6, "there should be exactly six rolls");

assert_type_eq_all!(Finds<1>, Food);
assert_type_eq_all!(Finds<2>, Water);
assert_type_eq_all!(Finds<3>, Water);
assert_type_eq_all!(Finds<4>, Food);
assert_type_eq_all!(Finds<5>, Water);
assert_type_eq_all!(Finds<6>, Food);

fn main() {}
