// The state of the trail is a `Camp`. It holds the amount of food, the amount
// of water, and which of the two is available to gather. That last part is one
// of three marker types: `Nothing`, `Food` or `Water`. Two Boolean flags would
// also allow "both", which can never happen in the game.
//
// A roll of 1 makes food available, and a roll of 2 makes water available,
// whatever was available before. The effect of a roll of 3 to 6 also depends on
// the camp. So its impl calls a second function, `Gather`, which matches on
// what is available:
//
//     nothing    the supplies stay, and what the roll finds becomes available
//     food       the roll is added to the food, and nothing is available
//     water      the roll is added to the water, and nothing is available
//
// Whenever you need to match on two things, match on one and then on the other.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

struct Camp<F, W, A>(PhantomData<(F, W, A)>);

struct Nothing;
struct Food;
struct Water;

trait Available {
    /// The camp after a roll of 3 to 6. `Pips` is the number that was rolled,
    /// and `Found` is the supply that this roll finds.
    type Gather<F: Number, W: Number, Pips: Number, Found: Available>;
}

impl Available for Nothing {
    type Gather<F: Number, W: Number, Pips: Number, Found: Available> = Camp<F, W, Found>;
}

impl Available for Food {
    type Gather<F: Number, W: Number, Pips: Number, Found: Available> =
        Camp<F::Plus<Pips>, W, Nothing>;
}

impl Available for Water {
    type Gather<F: Number, W: Number, Pips: Number, Found: Available> =
        Camp<F, W::Plus<Pips>, Nothing>;
}

struct Die<const N: u8>;

trait Roll {
    type Apply<F: Number, W: Number, A: Available>;
}

impl Roll for Die<1> {
    type Apply<F: Number, W: Number, A: Available> = Camp<F, W, Food>;
}

impl Roll for Die<2> {
    type Apply<F: Number, W: Number, A: Available> = Camp<F, W, Water>;
}

impl Roll for Die<3> {
    type Apply<F: Number, W: Number, A: Available> = A::Gather<F, W, Three, Water>;
}

impl Roll for Die<4> {
    type Apply<F: Number, W: Number, A: Available> = A::Gather<F, W, Four, Food>;
}

impl Roll for Die<5> {
    type Apply<F: Number, W: Number, A: Available> = A::Gather<F, W, Five, Water>;
}

impl Roll for Die<6> {
    type Apply<F: Number, W: Number, A: Available> = A::Gather<F, W, Six, Food>;
}

// The checks start here. Leave the rest of the file as it is.

type After<const N: u8, F, W, A> = <Die<N> as Roll>::Apply<F, W, A>;

assert_type_eq_all!(After<2, One, Two, Food>, Camp<One, Two, Water>);
assert_type_eq_all!(After<3, One, Two, Nothing>, Camp<One, Two, Water>);
assert_type_eq_all!(After<6, Two, One, Nothing>, Camp<Two, One, Food>);
assert_type_eq_all!(After<3, One, Two, Food>, Camp<Four, Two, Nothing>);
assert_type_eq_all!(After<4, Two, One, Food>, Camp<Six, One, Nothing>);
assert_type_eq_all!(After<3, One, Two, Water>, Camp<One, Five, Nothing>);
assert_type_eq_all!(After<5, Two, One, Water>, Camp<Two, Six, Nothing>);

fn main() {}

// The rest of the file defines the numbers from `counting`.

struct Zero;
struct Next<N>(PhantomData<N>);

type One = Next<Zero>;
type Two = Next<One>;
type Three = Next<Two>;
type Four = Next<Three>;
type Five = Next<Four>;
type Six = Next<Five>;

trait Number {
    type Plus<M: Number>: Number;
}

impl Number for Zero {
    type Plus<M: Number> = M;
}

impl<N: Number> Number for Next<N> {
    type Plus<M: Number> = Next<N::Plus<M>>;
}
