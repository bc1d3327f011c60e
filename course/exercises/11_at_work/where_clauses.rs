// You have met two ways to write a type-level function. This file uses the
// style of `typenum`, with a trait for the operation and a `where` clause for
// each call. That style has two problems in a larger program.
//
// First, the clauses spread. The bound `R: Route` does not say that `R`
// implements `Run`, or that the result is a number. So generic code must list
// every call that it makes, and its generic callers must list those calls
// again. `three_laps` below would need four more bounds, from `R: Run<N>` up to
// `After<R, After<R, After<R, N>>>: Number`.
//
// Second, the clauses take time to compile, because the compiler proves them
// again for each new set of arguments. How much time depends on how you write
// them. At best, a long route takes about twice as long as it needs to. If you
// name the intermediate result, as `Middle` does below, it is far worse: 512
// steps take several seconds, which is five times as long as 256 steps. This
// chapter's README has the figures.
//
// A generic associated type states its bounds once, in the trait.
// `type From<N: Number>: Number` promises that every number gives a number. The
// compiler checks each impl against that promise, so callers can rely on it. In
// exchange, the function must be total: it needs a result for every input.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;
use typenum::{B0, B1, U0, U2, U3, U8, UInt, UTerm};

struct Step;
struct Then<A, B>(PhantomData<(A, B)>);

// TODO: Get rid of `Run` and its `where` clauses. Give `Route` a generic
// associated type that does the same job, and make the alias `After` call it.
trait Route {}

impl Route for Step {}

impl<A: Route, B: Route> Route for Then<A, B> {}

trait Run<N> {
    type Output;
}

impl<N: Number> Run<N> for Step {
    type Output = N::Next;
}

impl<A, B, N, Middle, End> Run<N> for Then<A, B>
where
    A: Run<N, Output = Middle>,
    B: Run<Middle, Output = End>,
{
    type Output = End;
}

/// The count of steps after route `R`, starting from `N`.
type After<R, N> = <R as Run<N>>::Output;

// The checks start here. Leave the rest of the file as it is.

const fn three_laps<R: Route, N: Number>() -> usize {
    <After<R, After<R, After<R, N>>> as Number>::VALUE
}

type Twice<R> = Then<R, R>;

assert_type_eq_all!(After<Step, U2>, U3);
assert_type_eq_all!(After<Then<Step, Twice<Step>>, U0>, U3);
assert_type_eq_all!(After<Then<Twice<Step>, Step>, U0>, U3);
assert_type_eq_all!(After<Twice<Twice<Twice<Step>>>, U0>, U8);
const _: () = assert!(three_laps::<Twice<Step>, U3>() == 9);

fn main() {}

// The rest of the file defines the numbers from `binary`, with a `VALUE` added.

trait Number {
    const VALUE: usize;
    type Next: Number;
}

impl Number for UTerm {
    const VALUE: usize = 0;
    type Next = UInt<UTerm, B1>;
}

impl<High: Number> Number for UInt<High, B0> {
    const VALUE: usize = 2 * High::VALUE;
    type Next = UInt<High, B1>;
}

impl<High: Number> Number for UInt<High, B1> {
    const VALUE: usize = 2 * High::VALUE + 1;
    type Next = UInt<High::Next, B0>;
}
