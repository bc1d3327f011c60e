// If types are values, what is a function? Here is an ordinary one:
//
//     fn opposite(direction: Direction) -> Direction {
//         match direction {
//             Up => Down,
//             ...
//
// Each part has a twin among types:
//
//     the enum `Direction`       a trait; we call it a kind
//     its variants               the types that implement the trait
//     the function `opposite`    an associated type
//     one arm of the `match`     one impl
//     the call `opposite(d)`     `<D as Direction>::Opposite`
//
// An alias makes the call short. But an alias alone is never evaluated, and so
// proves nothing. `assert_type_eq_all!` makes the compiler work out both sides,
// and stops the build if they differ. It words a wrong answer oddly:
// "type mismatch resolving `<A as TypeEq>::This == B`" means that A is not B.

use static_assertions::assert_type_eq_all;

struct Up;
struct Down;
struct Left;
struct Right;

trait Direction {
    // The bound is the return type: the opposite is a direction too.
    type Opposite: Direction;
}

type Opposite<D> = <D as Direction>::Opposite;

impl Direction for Up {
    type Opposite = Down;
}

impl Direction for Down {
    type Opposite = Up;
}

// TODO: Write the two arms that are missing.

// The checks start here. Leave the rest of the file as it is.

assert_type_eq_all!(Opposite<Up>, Down);
assert_type_eq_all!(Opposite<Opposite<Up>>, Up);
assert_type_eq_all!(Opposite<Left>, Right);
assert_type_eq_all!(Opposite<Right>, Left);

fn main() {}
