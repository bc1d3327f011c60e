// This is the rover from `methods`. Driving it with a flat battery is an error,
// as it should be, but the error is "no method named `drive` found". That
// sounds like a typo, and says nothing about the battery.
//
// You cannot attach a message to a method that does not exist. So give every
// rover the method, and put the condition in a `where` clause on the method.
// The trait in that clause can have a message:
//
//     impl<State> Door<State> {
//         fn open<After>(self) -> Door<After>
//         where
//             State: Unlocked<Opened = After>,
//
// The impl block no longer matches on the state, so the trait also has to
// supply the next state, `Opened`. The compiler infers `After` from it.
//
// It is tempting to return `Door<State::Opened>` and leave out `After`. But the
// compiler evaluates the return type while it looks up the method. If that
// fails, it reports a failed lookup again, and does not print your message.

use std::marker::PhantomData;

struct Zero;
struct Next<N>(PhantomData<N>);

struct Rover<Charge>(PhantomData<Charge>);

impl Rover<Zero> {
    fn land() -> Self {
        Rover(PhantomData)
    }
}

impl<Charge> Rover<Charge> {
    fn bask(self) -> Rover<Next<Charge>> {
        Rover(PhantomData)
    }
}

// TODO: Make `drive` on a flat battery fail with the message
//
//     the rover's battery is flat
//
// and with a note that tells the user to call `bask`.
impl<Rest> Rover<Next<Rest>> {
    fn drive(self) -> Rover<Rest> {
        Rover(PhantomData)
    }
}

// The checks start here. Leave the rest of the file as it is.

fn main() {
    let _: Rover<Zero> = Rover::land().bask().drive();
    let _: Rover<Next<Zero>> = Rover::land().bask().bask().drive();
}

#[cfg(test)]
mod tests {
    // Compiles this file with some more code, and returns all the errors.
    use course::errors;

    #[test]
    fn the_error_names_the_cause_and_the_cure() {
        let errors = errors(file!(), "Rover::land().drive();").expect("it compiled");
        let headline = errors.lines().next().unwrap();
        assert!(
            headline.ends_with("]: the rover's battery is flat"),
            "{errors}"
        );

        let mut notes = errors.lines().filter(|line| line.contains("= note:"));
        assert!(notes.any(|note| note.contains("bask")), "{errors}");
    }
}
