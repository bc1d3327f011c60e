// A search repeats a step until it is done. The loop below recurses once for
// each step, so it overflows after about 128 steps.
//
// The compiler limits how deeply calls are nested, but not how many there are.
// In `Step<Step<S>>`, the inner call finishes before the outer one starts. So
// you can build a long loop out of shorter ones:
//
//     Once          takes one step
//     Times4<N>     runs the loop `N` four times, each from where the last ended
//
// Five levels of `Times4` take 1,024 steps. This loop cannot stop early, but it
// does not need to, because a step leaves a finished state unchanged. The
// compiler remembers the result of each call, so once the state stops changing,
// the remaining steps cost almost nothing.
//
// `Times4` passes the result of each run to the next run, so declare that this
// result is a `State`. Without that bound, you get error E0277.
//
// typewalk's maze search uses this loop, which is in `src/engine/rounds.rs`.

use std::marker::PhantomData;
use typenum::{B0, B1, UInt, UTerm};

struct Once;
struct Times4<N>(PhantomData<N>);

trait Rounds {
    type Run<S: State>: State;
}

impl Rounds for Once {
    type Run<S: State> = S::Step;
}

impl<N: Rounds> Rounds for Times4<N> {
    type Run<S: State> = N::Run<N::Run<N::Run<N::Run<S>>>>;
}

type Enough = Times4<Times4<Times4<Times4<Times4<Once>>>>>;
type Finish<S> = <Enough as Rounds>::Run<S>;

/// Two jugs. A step pours one cup from the first to the second, if there is one.
struct Jugs<From, To>(PhantomData<(From, To)>);

trait State {
    type Step: State;
}

impl<From: Number, To: Number> State for Jugs<From, To> {
    type Step = Jugs<From::Previous, From::IfZero<To, To::Next>>;
}

// The checks start here. Leave the rest of the file as it is.

fn main() {}

// These are the numbers from `binary`, which can now count down as well.

trait Number {
    type Next: Number;
    type Previous: Number;
    type Double: Number;
    type IfZero<Then: Number, Else: Number>: Number;
}

impl Number for UTerm {
    type Next = UInt<UTerm, B1>;
    type Previous = UTerm;
    type Double = UTerm;
    type IfZero<Then: Number, Else: Number> = Then;
}

impl<High: Number> Number for UInt<High, B0> {
    type Next = UInt<High, B1>;
    type Previous = UInt<High::Previous, B1>;
    type Double = UInt<Self, B0>;
    type IfZero<Then: Number, Else: Number> = Else;
}

impl<High: Number> Number for UInt<High, B1> {
    type Next = UInt<High::Next, B0>;
    type Previous = High::Double;
    type Double = UInt<Self, B0>;
    type IfZero<Then: Number, Else: Number> = Else;
}

// These checks compare the jugs as text, because a compile error would print each
// number as `UInt<UInt<...>>`. In a failed test, `left` is your result.
#[cfg(test)]
mod tests {
    use super::*;
    use course::show;
    use typenum::{U0, U1, U3, U5, U23, U1024};

    #[test]
    fn the_first_jug_is_emptied_into_the_second() {
        assert_eq!(show::<Finish<Jugs<U0, U5>>>(), "Jugs<0, 5>");
        assert_eq!(show::<Finish<Jugs<U1, U0>>>(), "Jugs<0, 1>");
        assert_eq!(show::<Finish<Jugs<U3, U5>>>(), "Jugs<0, 8>");
    }

    #[test]
    fn the_loop_has_enough_steps_to_pour_1024_cups() {
        assert_eq!(show::<Finish<Jugs<U1024, U23>>>(), "Jugs<0, 1047>");
    }
}
