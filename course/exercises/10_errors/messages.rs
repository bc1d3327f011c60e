// For the people who use your types, compile errors are the user interface.
// "The trait bound is not satisfied" tells them little, so a trait can provide
// a better message:
//
//     #[diagnostic::on_unimplemented(
//         message = "`{Self}` cannot be sent to port {PORT}",
//         note = "what to do about it"
//     )]
//     trait Sendable<const PORT: u16> {}
//
// Between braces, you can name `Self` or any parameter of the trait. A const
// parameter is printed as a plain number, whereas a `typenum` number would be
// printed as `UInt<UInt<...>>`.

struct Alley;
struct Tree;
struct Rock;

// TODO: Make a step into a tree at row 3, column 0 fail with the message
//
//     the way is blocked by `Tree` at row 3, column 0
//
// and likewise for any other cell and place.
trait Open<const ROW: usize, const COLUMN: usize> {}

impl<const ROW: usize, const COLUMN: usize> Open<ROW, COLUMN> for Alley {}

fn step_into<Cell: Open<ROW, COLUMN>, const ROW: usize, const COLUMN: usize>() {}

// The checks start here. Leave the rest of the file as it is.

fn main() {
    step_into::<Alley, 2, 1>();
}

#[cfg(test)]
mod tests {
    // Compiles this file with some more code, and returns the first error.
    use course::first_error;

    #[test]
    fn the_error_says_what_is_in_the_way_and_where() {
        assert_eq!(
            first_error(file!(), "step_into::<Tree, 3, 0>();").expect("it compiled"),
            "error[E0277]: the way is blocked by `Tree` at row 3, column 0"
        );
        assert_eq!(
            first_error(file!(), "step_into::<Rock, 12, 7>();").expect("it compiled"),
            "error[E0277]: the way is blocked by `Rock` at row 12, column 7"
        );
    }
}
