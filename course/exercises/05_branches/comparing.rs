// Are two types equal? Most people first try the two impls of `Same` below: one
// for a type and itself, and one for every other pair. But the compiler does
// not try impls in order, as it does the arms of a `match`, so there is no
// "else". Both impls apply to a pair of equal types, and the compiler rejects
// them with error E0119.
//
// Stable Rust has no test for equality that works on all types. Each kind (a
// trait such as `Number`, with the types that implement it) needs its own
// equality function, which takes both values apart one layer at a time:
//
//     0     == m   if m is 0
//     1 + n == m   if m is not 0, and n == m - 1
//
// An impl matches only on `Self`. To learn about the other number, call its
// functions `M::IsZero` and `M::Previous`. You will find `Not` and `And` at the
// end of this file.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

struct Zero;
struct Next<N>(PhantomData<N>);

trait Number {
    type IsZero: Bool;
    type Previous: Number;
}

impl Number for Zero {
    type IsZero = True;
    type Previous = Zero;
}

impl<N: Number> Number for Next<N> {
    type IsZero = False;
    type Previous = N;
}

// TODO: Delete `Same` and its impls. Give `Number` a function for equality, and
// make the alias `Equal` call it.
trait Same<Other> {
    type Output;
}

impl<T> Same<T> for T {
    type Output = True;
}

impl<A, B> Same<B> for A {
    type Output = False;
}

type Equal<A, B> = <A as Same<B>>::Output;

// TODO: Make this say whether `A` is less than `B`, in the same way.
type Less<A, B> = Not<Equal<A, B>>;

// The checks start here. Leave the rest of the file as it is.

type One = Next<Zero>;
type Two = Next<One>;
type Three = Next<Two>;

assert_type_eq_all!(Equal<Zero, Zero>, True);
assert_type_eq_all!(Equal<Zero, One>, False);
assert_type_eq_all!(Equal<One, Zero>, False);
assert_type_eq_all!(Equal<Three, Three>, True);
assert_type_eq_all!(Equal<Two, Three>, False);
assert_type_eq_all!(Equal<Three, Two>, False);

assert_type_eq_all!(Less<Zero, One>, True);
assert_type_eq_all!(Less<Zero, Zero>, False);
assert_type_eq_all!(Less<One, Three>, True);
assert_type_eq_all!(Less<Two, Three>, True);
assert_type_eq_all!(Less<Two, Two>, False);
assert_type_eq_all!(Less<Three, One>, False);

fn main() {}

// The rest of the file defines `Bool`, with `Not` and `And`.

struct True;
struct False;

trait Bool {
    type Not: Bool;
    type And<B: Bool>: Bool;
}

type Not<A> = <A as Bool>::Not;
type And<A, B> = <A as Bool>::And<B>;

impl Bool for True {
    type Not = False;
    type And<B: Bool> = B;
}

impl Bool for False {
    type Not = True;
    type And<B: Bool> = False;
}
