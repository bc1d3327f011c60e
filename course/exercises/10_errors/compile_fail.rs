// A type-level API promises that some programs do not compile, and that promise
// needs tests too. Such a test gives the compiler a wrong program, and expects
// an error.
//
// But any mistake causes an error. A `compile_fail` doctest accepts every
// error, so it still passes when its example has a typo, or when a method is
// renamed. From then on, it tests nothing. So a test should also check the
// reason for the error. In a real project, the `trybuild` crate does this by
// comparing the whole message with a saved copy.

use std::marker::PhantomData;

struct Parked;
struct Driving;

struct Rover<State>(PhantomData<State>);

impl Rover<Parked> {
    fn new() -> Self {
        Rover(PhantomData)
    }

    fn start(self) -> Rover<Driving> {
        Rover(PhantomData)
    }
}

// TODO: Do this one second. Only a parked rover may drill, but this block lets
// any rover drill. Once `is_refused` works, a test will show that.
impl<State> Rover<State> {
    fn drill(&self) {}
}

/// Whether `code` fails to compile, with an error that contains `reason`.
#[cfg(test)]
fn is_refused(code: &str, reason: &str) -> bool {
    // The first error from compiling this file with `code` added, if any.
    let error: Option<String> = course::first_error(file!(), code);

    // TODO: Do this one first. This accepts any error, whatever its reason.
    let _ = reason;
    error.is_some()
}

// The checks start here. Leave the rest of the file as it is.

fn main() {
    Rover::new().drill();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_correct_program_is_not_refused() {
        assert!(!is_refused("Rover::new().drill();", "`drill`"));
    }

    #[test]
    fn a_typo_does_not_count_as_a_refusal() {
        assert!(!is_refused("Rover::new().strat().drill();", "`drill`"));
    }

    #[test]
    fn a_rover_cannot_start_twice() {
        assert!(is_refused("Rover::new().start().start();", "`start`"));
    }

    #[test]
    fn a_driving_rover_cannot_drill() {
        assert!(is_refused("Rover::new().start().drill();", "`drill`"));
    }
}
