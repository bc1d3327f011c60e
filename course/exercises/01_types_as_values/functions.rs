// If types are values, what is a function? Here is an ordinary one:
//
//     fn opposite(direction: Direction) -> Direction {
//         match direction {
//             Up => Down,
//             ...
//
// Each part of it has a counterpart among types:
//
//     the enum `Direction`       a trait
//     its variants               the types that implement the trait
//     the function `opposite`    an associated type
//     one arm of the `match`     one impl
//     the call `opposite(d)`     `<D as Direction>::Opposite`
//
// In this course, a trait that plays the part of an enum is called a kind.
//
// The type alias `Opposite<D>` below makes the call shorter. The compiler does
// not evaluate an alias until something uses it, so an alias alone proves
// nothing. `assert_type_eq_all!` makes the compiler evaluate both of its
// arguments, and stops the build if they differ. Its error is oddly worded:
// "type mismatch resolving `<A as TypeEq>::This == B`" means that `A` is not
// `B`.

use static_assertions::assert_type_eq_all;

struct Up;
struct Down;
struct Left;
struct Right;

trait Direction {
    // This bound is the function's return type: the opposite of a direction is
    // also a direction.
    type Opposite: Direction;
}

type Opposite<D> = <D as Direction>::Opposite;

impl Direction for Up {
    type Opposite = Down;
}

impl Direction for Down {
    type Opposite = Up;
}

// TODO: Write the two missing impls, for `Left` and `Right`.

// The checks start here. Leave the rest of the file as it is.

assert_type_eq_all!(Opposite<Up>, Down);
assert_type_eq_all!(Opposite<Opposite<Up>>, Up);
assert_type_eq_all!(Opposite<Left>, Right);
assert_type_eq_all!(Opposite<Right>, Left);

fn main() {}
