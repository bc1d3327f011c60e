// A type is not a value, so you cannot pass one to `println!`. There are two
// other ways to see the result of a type-level call.
//
// If the program builds, `std::any::type_name::<T>()` returns the name of `T`
// as text, with every alias and call evaluated. This course also provides
// `course::show::<T>()`, which gives shorter text: it writes numbers as `3`,
// and lists as `[A, B]`.
//
// If the program does not build, cause a type error on purpose, and read the
// type in the error message:
//
//     fn peek(value: Mystery) { let () = value; }

use std::marker::PhantomData;

struct Zero;
struct Next<N>(PhantomData<N>);

trait Number {
    type Shuffle<A: Number, B: Number>: Number;
}

impl Number for Zero {
    type Shuffle<A: Number, B: Number> = A;
}

impl<N: Number> Number for Next<N> {
    type Shuffle<A: Number, B: Number> = N::Shuffle<Next<Next<B>>, A>;
}

type Three = Next<Next<Next<Zero>>>;
type Mystery = <Three as Number>::Shuffle<Zero, Next<Zero>>;

fn describe<T>() -> String {
    std::any::type_name::<T>().to_owned()
}

const MYSTERY: usize = 5;

// The checks start here. Leave the rest of the file as it is.

fn main() {
    println!("`Mystery` is {}", describe::<Mystery>());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_type_can_be_described() {
        assert_eq!(describe::<u8>(), "u8");
        assert_eq!(describe::<(bool, char)>(), "(bool, char)");
    }

    #[test]
    fn the_mystery_is_solved() {
        let is_right = MYSTERY.to_string() == course::show::<Mystery>();
        assert!(is_right, "`Mystery` is not {MYSTERY}");
    }
}
