// `Tick` below chooses between two numbers, and yet the compiler says that its
// result is not a `Number`. The compiler checks the impl once for all possible
// `N`, so it does not know which way the condition goes. It can only look at
// the declaration `type If<Then, Else>;`, which has no bound on the result.
//
// The compiler may suggest a `where` clause, but every generic caller would
// have to repeat that clause. A better fix is a second `if`, which takes two
// numbers and declares that its result is a number.
//
// Rust code cannot be generic over a trait, so each kind of result (each trait,
// such as `Number` or `Bool`) needs an `if` of its own. The typewalk library
// has over twenty of them, in `src/engine/kinds.rs`.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

struct True;
struct False;

trait Bool {
    type If<Then, Else>;
    type IfNumber<Then: Number, Else: Number>: Number;
}

type If<Condition, Then, Else> = <Condition as Bool>::If<Then, Else>;
type IfNumber<Condition, Then, Else> = <Condition as Bool>::IfNumber<Then, Else>;

impl Bool for True {
    type If<Then, Else> = Then;
    type IfNumber<Then: Number, Else: Number> = Then;
}

impl Bool for False {
    type If<Then, Else> = Else;
    type IfNumber<Then: Number, Else: Number> = Else;
}

trait Timer {
    /// One less, except that after zero the timer starts again at three.
    type Tick: Number;
}

type Tick<N> = <N as Timer>::Tick;

impl<N: Number> Timer for N {
    type Tick = IfNumber<N::IsZero, Three, N::Previous>;
}

// The checks start here. Leave the rest of the file as it is.

assert_type_eq_all!(Tick<Three>, Two);
assert_type_eq_all!(Tick<One>, Zero);
assert_type_eq_all!(Tick<Zero>, Three);

// Generic code can pass one `Tick` to another, with no `where` clause.
fn two_ticks<N: Number>() -> PhantomData<Tick<Tick<N>>> {
    PhantomData
}

fn main() {}

// The rest of the file defines the numbers.

struct Zero;
struct Next<N>(PhantomData<N>);

type One = Next<Zero>;
type Two = Next<One>;
type Three = Next<Two>;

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
