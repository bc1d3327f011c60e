// Nobody wants to write `Cons<Up, Cons<Left, Cons<Down, Nil>>>`. A macro can
// expand to a type, so your users can write `list![Up, Left, Down]` instead.
// Here is a similar macro, which builds a number from a row of tally marks:
//
//     #[macro_export]
//     macro_rules! tally {
//         () => { $crate::Zero };
//         (I $($rest:tt)*) => { $crate::Next<$crate::tally![$($rest)*]> };
//     }
//
// `tally![I I]` expands to `Next<Next<Zero>>`. The first rule handles the empty
// input. The second rule takes one `I` off the front, matches any remaining
// tokens with `$($rest:tt)*`, and calls the macro again on them.
//
// Why `$crate::Zero`? The compiler would look up a plain `Zero` in the code
// that calls the macro, where that name may be missing or may mean another
// type. `$crate` always means the crate that defines the macro.
// `#[macro_export]` puts the macro at the root of that crate, so the recursive
// call can be `$crate::tally!`.
//
// A list macro has the same two rules, but it needs these patterns:
//
//     $head:ty          one type
//     $(, $tail:ty)*    any number of remaining types, each after a comma
//     $(,)?             an optional comma at the end
//
// To pass the remaining types to the recursive call, with commas between them,
// write `$($tail),*`. As with traits, a macro can only recurse 128 levels deep,
// so this approach only suits short lists.

use static_assertions::assert_type_eq_all;
use std::marker::PhantomData;

pub struct Nil;
pub struct Cons<Head, Tail>(PhantomData<(Head, Tail)>);

#[macro_export]
macro_rules! list {
    () => { $crate::Nil };
    ($head:ty $(, $tail:ty)* $(,)?) => { $crate::Cons<$head, $crate::list![$($tail),*]> };
}

// The checks start here. Leave the rest of the file as it is.

struct Up;
struct Down;

type Empty = list![];
type Three = list![Up, Down, Down];
type Nested = list![Vec<u8>, list![]];
type WithComma = list![Up, Down,];
type Twelve = list![Up, Up, Up, Down, Up, Up, Up, Down, Up, Up, Up, Down];

type FourMore<Rest> = Cons<Up, Cons<Up, Cons<Up, Cons<Down, Rest>>>>;

assert_type_eq_all!(Empty, Nil);
assert_type_eq_all!(Three, Cons<Up, Cons<Down, Cons<Down, Nil>>>);
assert_type_eq_all!(Nested, Cons<Vec<u8>, Cons<Nil, Nil>>);
assert_type_eq_all!(WithComma, Cons<Up, Cons<Down, Nil>>);
assert_type_eq_all!(Twelve, FourMore<FourMore<FourMore<Nil>>>);

// This module has its own `Nil` and `Cons`. If an error mentions `CallersOwnType`,
// your macro has used those, and not the ones at the top of the file. Look for a
// missing `$crate::`.
mod caller {
    pub struct CallersOwnType;

    type Nil = CallersOwnType;
    type Cons<Head, Tail> = (CallersOwnType, Head, Tail);

    pub type One = list![u8];
}

assert_type_eq_all!(caller::One, Cons<u8, Nil>);

fn main() {}
