// Walking a route is a fold: each move starts where the previous move ended.
//
// A route could be a list, but a list of 1,000 moves needs 1,000 nested calls,
// far more than the compiler's limit of 128. So we use a tree instead. A single
// move is a route, and `Then<A, B>` joins two routes. If each `Then` joins two
// halves of equal length, 1,024 moves need only 10 nested calls.
//
// So that you can concentrate on the fold, this maze is a single corridor,
// which is blocked at its left end. Santa's position is just a number.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

struct Zero;
struct Next<N>(PhantomData<N>);

trait Position {
    type Previous: Position;
}

impl Position for Zero {
    type Previous = Zero;
}

impl<N: Position> Position for Next<N> {
    type Previous = N;
}

struct Left;
struct Right;
struct Stay;
struct Then<A, B>(PhantomData<(A, B)>);

trait Route {
    /// Where this route ends, if it starts at `P`.
    type From<P: Position>: Position;
}

type Walk<P, R> = <R as Route>::From<P>;

impl Route for Left {
    type From<P: Position> = P::Previous;
}

impl Route for Right {
    type From<P: Position> = Next<P>;
}

impl Route for Stay {
    type From<P: Position> = P;
}

impl<A: Route, B: Route> Route for Then<A, B> {
    type From<P: Position> = B::From<A::From<P>>;
}

// The checks start here. Leave the rest of the file as it is.

type One = Next<Zero>;
type Two = Next<One>;

assert_type_eq_all!(Walk<Two, Stay>, Two);
assert_type_eq_all!(Walk<Zero, Then<Right, Then<Stay, Right>>>, Two);

// The end of the corridor blocks a first step left, so the order matters.
assert_type_eq_all!(Walk<Zero, Then<Left, Right>>, One);
assert_type_eq_all!(Walk<Zero, Then<Right, Left>>, Zero);

type Twice<R> = Then<R, R>;
type Times8<R> = Twice<Twice<Twice<R>>>;
type Pacing = Times8<Times8<Times8<Then<Right, Left>>>>; // 1,024 moves

assert_type_eq_all!(Walk<Two, Pacing>, Two);

fn main() {}
