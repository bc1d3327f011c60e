// The next two exercises come from The Narrow Trail, a project in Learning
// TypeScript. A traveller rolls one die a day to find food and water.
//
// A type is exact when it can hold every legal state and nothing else. A `u8`
// is not an exact die, since it can be 0 or 200. In TypeScript you would write
// the union `1 | 2 | 3 | 4 | 5 | 6`. Among Rust's types, a union is a trait
// that is implemented for those members only.
//
// `Die<const N: u8>` takes a number as its parameter. We cannot compute
// `Die<{ N + 1 }>` on stable Rust, but we can match on a number: `Die<3>`.
//
// The checks show that a type is no `Roll` with a trick: two impls that conflict
// if it is one. So read "conflicting implementations" as "this is still a roll".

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

trait NoRoll {}
impl<R: Roll> NoRoll for R {}
impl NoRoll for Die<0> {}
impl NoRoll for Die<7> {}
impl NoRoll for Die<200> {}

type Finds<const N: u8> = <Die<N> as Roll>::Finds;

assert_type_eq_all!(Food, Finds<1>, Finds<4>, Finds<6>);
assert_type_eq_all!(Water, Finds<2>, Finds<3>, Finds<5>);

fn main() {}
