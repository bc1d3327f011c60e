// Rust has two ways to put a number in a type:
//
//     Const<2>            a const generic, which is easy to read and write
//     Next<Next<Zero>>    a type number, which generic code can compute with
//
// A library often accepts const generics from its users, computes with type
// numbers, and gives the result back as a `usize`. That takes two conversions.
//
// To convert a type number to a `usize`, use an associated const, as you did in
// `reading`. For a concrete type such as `Two`, you can also pass that const as
// a const generic argument: `Const<{ Two::VALUE }>`.
//
// Converting a const generic to a type number is harder. You might try to
// recurse on `N - 1`, as the exercise's first attempt does. But stable Rust does
// not allow a generic parameter inside such an expression. So you have to write
// one impl for each number that you support:
//
//     impl ToNumber for Const<0> { type Number = Zero; }
//     impl ToNumber for Const<1> { type Number = Next<Zero>; }
//
// These impls do not cover every `N`, so a generic function that converts
// `Const<N>` needs the clause `where Const<N>: ToNumber`.
//
// The `typenum` crate already has impls like these. With its `const-generics`
// feature, `typenum::U<3>` is `typenum::U3`.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

struct Const<const N: usize>;

trait ToNumber {
    type Number: Number;
}

/// The type number for the const generic `N`.
type Num<const N: usize> = <Const<N> as ToNumber>::Number;

impl ToNumber for Const<0> {
    type Number = Zero;
}

impl ToNumber for Const<1> {
    type Number = Next<Num<0>>;
}

impl ToNumber for Const<2> {
    type Number = Next<Num<1>>;
}

impl ToNumber for Const<3> {
    type Number = Next<Num<2>>;
}

impl ToNumber for Const<4> {
    type Number = Next<Num<3>>;
}

struct Zero;
struct Next<N>(PhantomData<N>);

trait Number {
    const VALUE: usize;
    type Plus<M: Number>: Number;
}

type Plus<N, M> = <N as Number>::Plus<M>;

impl Number for Zero {
    const VALUE: usize = 0;
    type Plus<M: Number> = M;
}

impl<N: Number> Number for Next<N> {
    const VALUE: usize = N::VALUE + 1;
    type Plus<M: Number> = Next<N::Plus<M>>;
}

/// A battery with enough energy for `Charge` more moves.
struct Battery<Charge>(PhantomData<Charge>);

impl<Charge: Number> Battery<Charge> {
    fn moves_left(&self) -> usize {
        Charge::VALUE
    }

    fn charge<const N: usize>(self) -> Battery<Plus<Charge, Num<N>>>
    where
        Const<N>: ToNumber,
    {
        Battery(PhantomData)
    }
}

// The checks start here. Leave the rest of the file as it is.

type Two = Next<Next<Zero>>;

assert_type_eq_all!(Num<1>, Next<Zero>);
assert_type_eq_all!(Num<2>, Two);
assert_type_eq_all!(Num<3>, Next<Two>);
assert_type_eq_all!(Num<4>, Next<Next<Two>>);

// This check converts two const generics to type numbers, adds them, and
// converts the sum back to a const generic.
assert_type_eq_all!(Const<{ <Plus<Num<3>, Num<4>>>::VALUE }>, Const<7>);

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn charging_adds_to_the_moves_that_are_left() {
        let battery = Battery::<Zero>(PhantomData).charge::<2>();
        assert_eq!(battery.moves_left(), 2);
        assert_eq!(battery.charge::<4>().charge::<0>().moves_left(), 6);
    }
}
