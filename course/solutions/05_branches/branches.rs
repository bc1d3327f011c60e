// Type-level code has no `if`. The only choice that the compiler makes is which
// impl applies, so we build an `if` from that. `If<Condition, Then, Else>` is a
// function that matches on the condition. The impl for `True` returns `Then`,
// and the impl for `False` returns `Else`.
//
// Unlike a real `if`, this one evaluates both `Then` and `Else` before it
// chooses. That is harmless for the small results here. `lazy_branches` shows a
// case where it matters.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

struct True;
struct False;

trait Bool {
    type If<Then, Else>;
    type Or<Other: Bool>: Bool;
}

type If<Condition, Then, Else> = <Condition as Bool>::If<Then, Else>;
type Or<A, B> = <A as Bool>::Or<B>;

impl Bool for True {
    type If<Then, Else> = Then;
    type Or<Other: Bool> = True;
}

impl Bool for False {
    type If<Then, Else> = Else;
    type Or<Other: Bool> = Other;
}

struct Zero;
struct Next<N>(PhantomData<N>);

trait Number {
    type IsZero: Bool;
}

type IsZero<N> = <N as Number>::IsZero;

impl Number for Zero {
    type IsZero = True;
}

impl<N: Number> Number for Next<N> {
    type IsZero = False;
}

// The checks start here. Leave the rest of the file as it is.

struct Lost;
struct Alive;

/// A traveller is lost when either supply runs out.
type Fate<Food, Water> = If<Or<IsZero<Food>, IsZero<Water>>, Lost, Alive>;

assert_type_eq_all!(If<True, u8, char>, u8);
assert_type_eq_all!(If<False, u8, char>, char);
assert_type_eq_all!(Or<True, False>, True);
assert_type_eq_all!(Or<False, False>, False);
assert_type_eq_all!(IsZero<Next<Zero>>, False);
assert_type_eq_all!(Fate<Zero, Zero>, Lost);
assert_type_eq_all!(Fate<Zero, Next<Zero>>, Lost);
assert_type_eq_all!(Fate<Next<Zero>, Zero>, Lost);
assert_type_eq_all!(Fate<Next<Zero>, Next<Next<Zero>>>, Alive);

fn main() {}
