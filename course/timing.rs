//! The same fold written in three styles, to measure what `where` clauses cost the
//! compiler. `exercises/11_at_work/README.md` has the command and the figures.

#![allow(dead_code)]

use std::marker::PhantomData;

// Binary numbers, as in the exercise `binary`.
struct Zero;
struct Even<Half>(PhantomData<Half>);
struct Odd<Half>(PhantomData<Half>);

trait Number {
    const VALUE: usize;
    type Next: Number;
}

impl Number for Zero {
    const VALUE: usize = 0;
    type Next = Odd<Zero>;
}

impl<Half: Number> Number for Even<Half> {
    const VALUE: usize = 2 * Half::VALUE;
    type Next = Odd<Half>;
}

impl<Half: Number> Number for Odd<Half> {
    const VALUE: usize = 2 * Half::VALUE + 1;
    type Next = Even<Half::Next>;
}

struct Step;
struct Then<A, B>(PhantomData<(A, B)>);

#[cfg(any(named, nested))]
mod style {
    use super::*;

    pub(crate) trait Run<N> {
        type Output;
    }

    impl<N: Number> Run<N> for Step {
        type Output = N::Next;
    }

    #[cfg(named)]
    impl<A, B, N, Middle, End> Run<N> for Then<A, B>
    where
        A: Run<N, Output = Middle>,
        B: Run<Middle, Output = End>,
    {
        type Output = End;
    }

    #[cfg(nested)]
    impl<A, B, N> Run<N> for Then<A, B>
    where
        A: Run<N>,
        B: Run<A::Output>,
    {
        type Output = B::Output;
    }

    pub(crate) type Count<R> = <R as Run<Zero>>::Output;
}

#[cfg(associated)]
mod style {
    use super::*;

    pub(crate) trait Route {
        type From<N: Number>: Number;
    }

    impl Route for Step {
        type From<N: Number> = N::Next;
    }

    impl<A: Route, B: Route> Route for Then<A, B> {
        type From<N: Number> = B::From<A::From<N>>;
    }

    pub(crate) type Count<R> = <R as Route>::From<Zero>;
}

type Times2<R> = Then<R, R>;
type Times8<R> = Times2<Times2<Times2<R>>>;
type Times64<R> = Times8<Times8<R>>;

#[cfg(steps = "64")]
const _: () = assert!(<style::Count<Times64<Step>>>::VALUE == 64);
#[cfg(steps = "256")]
const _: () = assert!(<style::Count<Times2<Times2<Times64<Step>>>>>::VALUE == 256);
#[cfg(steps = "512")]
const _: () = assert!(<style::Count<Times8<Times64<Step>>>>::VALUE == 512);
#[cfg(steps = "4096")]
const _: () = assert!(<style::Count<Times64<Times64<Step>>>>::VALUE == 4096);

fn main() {}
