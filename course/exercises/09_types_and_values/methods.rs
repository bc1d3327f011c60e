// So far we have only written types. Methods let ordinary code move from one
// type to another: `bask` below takes a `Rover<Charge>`, and returns a
// `Rover<Next<Charge>>`. This pattern is called typestate.
//
// The method takes `self` by value, so the caller cannot use the old state
// again. An impl block can also match a pattern, just as a trait impl does. A
// method in `impl<N> Thing<Next<N>>` does not exist on `Thing<Zero>`. Calling
// it there is a compile error, so there is nothing left to check at run time.

use std::marker::PhantomData;

struct Zero;
struct Next<N>(PhantomData<N>);

/// A rover whose battery has enough energy for `Charge` more moves.
struct Rover<Charge> {
    metres: u32,
    charge: PhantomData<Charge>,
}

impl Rover<Zero> {
    fn land() -> Self {
        Rover {
            metres: 0,
            charge: PhantomData,
        }
    }
}

impl<Charge> Rover<Charge> {
    fn bask(self) -> Rover<Next<Charge>> {
        Rover {
            metres: self.metres,
            charge: PhantomData,
        }
    }
}

// TODO: Add a method `drive(self, metres: u32)`. It adds to the distance and
// spends one charge. A rover with no charge must not have this method.

// The checks start here. Leave the rest of the file as it is.

fn main() {
    let rover: Rover<Zero> = Rover::land().bask().drive(10);
    println!("The rover has driven {} metres.", rover.metres);
}

#[cfg(test)]
mod tests {
    use super::*;
    // Compiles this file with some more code, and returns the first error.
    use course::first_error;

    #[test]
    fn each_drive_spends_one_charge() {
        let charged = Rover::land().bask().bask().bask();
        let rover: Rover<Next<Next<Zero>>> = charged.drive(3);
        assert_eq!(rover.metres, 3);

        let rover: Rover<Next<Zero>> = rover.drive(4);
        assert_eq!(rover.metres, 7);
    }

    #[test]
    fn a_flat_battery_does_not_compile() {
        let error = first_error(file!(), "Rover::land().drive(1);").expect("it compiled");
        assert!(error.contains("`drive`"), "{error}");
    }

    #[test]
    fn a_charge_cannot_be_spent_twice() {
        let code = "let rover = Rover::land().bask(); rover.drive(1); rover.drive(1);";
        let error = first_error(file!(), code).expect("it compiled");
        assert!(error.contains("use of moved value"), "{error}");
    }
}
