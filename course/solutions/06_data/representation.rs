// A rover drives east and west along a line that has no end. This time, you
// choose how a type holds its position.
//
// The first attempt below records each step. A step east and a step back gives
// `StepWest<StepEast<Start>>`, and to the compiler that is a different type
// from `Start`. Two types are equal only if they have the same structure. You
// cannot override that, as you can for values with `PartialEq`.
//
// So a good representation is canonical: there is exactly one type for each
// value, and every function returns that type. Be careful if you store a sign
// and a distance, because +0 and -0 would be two types for the same position.
//
// You may want to split one struct between two impls, like this:
//
//     impl Position for Positive<Zero> { ... }
//     impl<N> Position for Positive<Next<N>> { type West = Positive<N>; ... }
//
// If the trait declares `type West: Position`, this gives error E0277, "the
// trait bound `Positive<N>: Position` is not satisfied". The compiler looks for
// one impl that fits every `N`, and does not notice that your two impls cover
// all the numbers between them. Write a single impl for each struct instead. If
// the result depends on `N`, give `N` a bound and call a function on it.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

// A position is a stack of steps that all go the same way. A step the other way
// removes one from the stack, so a stack never holds both directions.
struct Start;
struct StepEast<P>(PhantomData<P>);
struct StepWest<P>(PhantomData<P>);

trait Position {
    type East: Position;
    type West: Position;
}

type East<P> = <P as Position>::East;
type West<P> = <P as Position>::West;

impl Position for Start {
    type East = StepEast<Start>;
    type West = StepWest<Start>;
}

impl<P: Position> Position for StepEast<P> {
    type East = StepEast<Self>;
    type West = P;
}

impl<P: Position> Position for StepWest<P> {
    type East = P;
    type West = StepWest<Self>;
}

// The checks start here. Leave the rest of the file as it is.

type East2<P> = East<East<P>>;
type East4<P> = East2<East2<P>>;
type East8<P> = East4<East4<P>>;
type East16<P> = East8<East8<P>>;
type East32<P> = East16<East16<P>>;

type West2<P> = West<West<P>>;
type West8<P> = West2<West2<West2<West2<P>>>>;
type West32<P> = West8<West8<West8<West8<P>>>>;

assert_type_eq_all!(West<East<Start>>, Start);
assert_type_eq_all!(East<West<Start>>, Start);
assert_type_eq_all!(West2<East<Start>>, West<Start>);
assert_type_eq_all!(East4<West2<Start>>, East2<Start>);
assert_type_eq_all!(West32<East32<Start>>, Start);
assert_type_eq_all!(East32<West32<Start>>, Start);

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;
    use std::{any::TypeId, collections::HashSet};

    /// Starts at `$from`, tries both taking and skipping each jump, and adds every
    /// position where it ends up to `$seen`.
    macro_rules! visit {
        ($seen:ident, $from:ty;) => { $seen.insert(TypeId::of::<$from>()) };
        ($seen:ident, $from:ty; $jump:ident $($rest:ident)*) => {
            visit!($seen, $from; $($rest)*);
            visit!($seen, $jump<$from>; $($rest)*);
        };
    }

    #[test]
    fn the_positions_from_32_west_to_31_east_are_all_different() {
        let mut seen = HashSet::new();
        visit!(seen, West32<Start>; East32 East16 East8 East4 East2 East);
        let types = seen.len();
        assert!(types == 64, "64 positions have only {types} types");
    }
}
