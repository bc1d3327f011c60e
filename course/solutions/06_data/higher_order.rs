// `Map` calls a function on each item of a list, so it takes that function as
// an argument. But an argument must be a complete type, and `Next` without its
// `<N>` is not one. Nor can you call a type parameter `F` by writing `F<Head>`,
// which gives error E0109.
//
// Instead, let a struct stand for the function, as `Double` does below. All
// such structs implement the trait `Function`, whose associated type `Call`
// makes the call. Closures work the same way: each closure is a struct that
// implements `Fn`. Where a closure would capture a variable, our struct takes a
// type parameter.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

trait Function {
    type Call<N: Number>: Number;
}

/// `|n| n + n`
struct Double;

impl Function for Double {
    type Call<N: Number> = N::Plus<N>;
}

/// `|n| n + m`
struct Add<M>(PhantomData<M>);

/// `|n| g(f(n))`
struct Then<F, G>(PhantomData<(F, G)>);

impl<M: Number> Function for Add<M> {
    type Call<N: Number> = N::Plus<M>;
}

impl<F: Function, G: Function> Function for Then<F, G> {
    type Call<N: Number> = G::Call<F::Call<N>>;
}

struct Nil;
struct Cons<Head, Tail>(PhantomData<(Head, Tail)>);

trait List {
    type Map<F: Function>: List;
}

type Map<L, F> = <L as List>::Map<F>;

impl List for Nil {
    type Map<F: Function> = Nil;
}

impl<Head: Number, Tail: List> List for Cons<Head, Tail> {
    type Map<F: Function> = Cons<F::Call<Head>, Tail::Map<F>>;
}

// The checks start here. Leave the rest of the file as it is.

type One = Next<Zero>;
type Two = Next<One>;
type Three = Next<Two>;
type Four = Next<Three>;
type Pair<A, B> = Cons<A, Cons<B, Nil>>;

assert_type_eq_all!(Map<Pair<One, Two>, Double>, Pair<Two, Four>);
assert_type_eq_all!(Map<Pair<Zero, One>, Add<Two>>, Pair<Two, Three>);
assert_type_eq_all!(Map<Pair<Zero, One>, Then<Add<One>, Double>>, Pair<Two, Four>);
assert_type_eq_all!(Map<Pair<Zero, One>, Then<Double, Add<One>>>, Pair<One, Three>);

fn main() {}

// The rest of the file defines the numbers from `counting`.

struct Zero;
struct Next<N>(PhantomData<N>);

trait Number {
    type Plus<M: Number>: Number;
}

impl Number for Zero {
    type Plus<M: Number> = M;
}

impl<N: Number> Number for Next<N> {
    type Plus<M: Number> = Next<N::Plus<M>>;
}
