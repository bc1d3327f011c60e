// A route that the compiler has checked is of little use if the program cannot
// follow it. To read a type back as a value, give its trait an associated
// const, or a function that does not take `self`. Both can be recursive, just
// as associated types can.
//
// The program never makes a value of the route's type. `R::LEN` and
// `R::spell(...)` need only the type `R` itself.

use std::marker::PhantomData;

struct Down;
struct Left;
struct Then<A, B>(PhantomData<(A, B)>);

trait Route {
    /// The number of moves.
    const LEN: usize;

    /// Adds one letter to `text` for each move, in order.
    fn spell(text: &mut String);
}

impl Route for Down {
    const LEN: usize = 1;

    fn spell(text: &mut String) {
        text.push('D');
    }
}

impl Route for Left {
    const LEN: usize = 1;

    fn spell(text: &mut String) {
        text.push('L');
    }
}

impl<A: Route, B: Route> Route for Then<A, B> {
    const LEN: usize = A::LEN + B::LEN;

    fn spell(text: &mut String) {
        A::spell(text);
        B::spell(text);
    }
}

// The checks start here. Leave the rest of the file as it is.

fn spelled<R: Route>() -> String {
    let mut text = String::with_capacity(R::LEN);
    R::spell(&mut text);
    text
}

type WayOut = Then<Down, Then<Left, Left>>;

// A const is known at compile time, so the build itself can check it.
const _: () = assert!(WayOut::LEN == 3);
const _: () = assert!(<Then<WayOut, WayOut>>::LEN == 6);

fn main() {
    println!("The way out is {}.", spelled::<WayOut>());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_spelled_in_order() {
        assert_eq!(spelled::<WayOut>(), "DLL");
        assert_eq!(spelled::<Then<WayOut, Down>>(), "DLLD");
    }
}
