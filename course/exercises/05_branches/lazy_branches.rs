// For how many days does the food last? That is a division:
//
//     days(food, ration) = if food < ration { 0 } else { 1 + days(food - ration, ration) }
//
// The code below writes this with an `if`, and it overflows. The compiler
// evaluates both arms before it chooses, so it makes the recursive call even
// when the food is gone. It may advise a higher `recursion_limit`. That cannot
// help, and a limit in the thousands can crash the compiler.
//
// There is only one way to skip work: the compiler never evaluates an impl that
// it did not choose. So write the call like this:
//
//     <IfArm<Condition, Stop, GoOn> as Arm>::Days<Food, Ration>
//
// `Stop` and `GoOn` are unit structs, and the code of each arm goes in the impl
// for one of them. The `if` now only chooses between two structs, which costs
// nothing. `Days` is then called on the struct that was chosen.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

struct True;
struct False;

trait Bool {
    type IfNumber<Then: Number, Else: Number>: Number;
}

type IfNumber<Condition, Then, Else> = <Condition as Bool>::IfNumber<Then, Else>;

impl Bool for True {
    type IfNumber<Then: Number, Else: Number> = Then;
}

impl Bool for False {
    type IfNumber<Then: Number, Else: Number> = Else;
}

// TODO: Replace `Divide` with a trait `Arm`, and implement it for `Stop` and
// `GoOn`. Give `Bool` an `if` that chooses between two `Arm`s. Then make the
// alias `Days` the call that the lesson shows.
trait Divide {
    type Days<Ration: Number>: Number;
}

impl<Food: Number> Divide for Food {
    type Days<Ration: Number> =
        IfNumber<Less<Food, Ration>, Zero, Next<Days<Minus<Food, Ration>, Ration>>>;
}

type Days<Food, Ration> = <Food as Divide>::Days<Ration>;

// The checks start here. Leave the rest of the file as it is.

type One = Next<Zero>;
type Two = Next<One>;
type Three = Next<Two>;
type Seven = Next<Next<Next<Next<Three>>>>;

assert_type_eq_all!(Days<One, Two>, Zero);
assert_type_eq_all!(Days<Two, Two>, One);
assert_type_eq_all!(Days<Seven, Two>, Three);
assert_type_eq_all!(Days<Seven, Three>, Two);
assert_type_eq_all!(Days<Seven, One>, Seven);

fn main() {}

// The rest of the file defines the numbers. `Minus` stops at zero.

struct Zero;
struct Next<N>(PhantomData<N>);

trait Number {
    type IsZero: Bool;
    type Previous: Number;
    type TakenFrom<M: Number>: Number;
}

type Minus<A, B> = <B as Number>::TakenFrom<A>;
type Less<A, B> = <Minus<Next<A>, B> as Number>::IsZero;

impl Number for Zero {
    type IsZero = True;
    type Previous = Zero;
    type TakenFrom<M: Number> = M;
}

impl<N: Number> Number for Next<N> {
    type IsZero = False;
    type Previous = N;
    type TakenFrom<M: Number> = N::TakenFrom<M::Previous>;
}
