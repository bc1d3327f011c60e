// So far, the traits were written for you. To write a function of your own,
// follow these steps:
//
//     1. Choose the argument to match on. It is the one that gets smaller.
//     2. Declare a trait for that argument, with an associated type for the
//        function. The other arguments are parameters of that associated type.
//     3. Write an impl for each shape that the argument can have.
//
// Then add a type alias, so that callers do not have to write `as`. The
// parameters of the alias need no bounds.
//
// In a recursive impl, give the smaller part your trait as a bound, as in
// `impl<N: Number> Number for Next<N>`. Without that bound, you cannot call the
// function on `N`.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

struct Zero;
struct Next<N>(PhantomData<N>);

struct Nil;
struct Cons<Head, Tail>(PhantomData<(Head, Tail)>);

trait List {
    type Count;
}

type Count<L> = <L as List>::Count;

impl List for Nil {
    type Count = Zero;
}

impl<Head, Tail: List> List for Cons<Head, Tail> {
    type Count = Next<Tail::Count>;
}

trait Number {
    type Copies<Item>;
}

type Copies<Item, N> = <N as Number>::Copies<Item>;

impl Number for Zero {
    type Copies<Item> = Nil;
}

impl<N: Number> Number for Next<N> {
    type Copies<Item> = Cons<Item, N::Copies<Item>>;
}

// The checks start here. Leave the rest of the file as it is.

struct Up;
struct Down;

type Two = Next<Next<Zero>>;
type Five = Next<Next<Next<Two>>>;

assert_type_eq_all!(Count<Nil>, Zero);
assert_type_eq_all!(Count<Cons<Up, Cons<Down, Nil>>>, Two);
assert_type_eq_all!(Copies<Up, Zero>, Nil);
assert_type_eq_all!(Copies<Up, Next<Zero>>, Cons<Up, Nil>);
assert_type_eq_all!(Copies<Down, Two>, Cons<Down, Cons<Down, Nil>>);
assert_type_eq_all!(Count<Copies<Up, Five>>, Five);

fn main() {}
