// Anyone can implement a public trait. If your crate has a trait `Suit` for
// playing cards, a user can add a fifth suit that your code does not expect. To
// prevent that, seal the trait:
//
//     mod private {
//         pub trait Sealed {}
//     }
//
//     pub trait Suit: private::Sealed {}
//     impl private::Sealed for Hearts {}
//     impl Suit for Hearts {}
//
// A type must implement `Sealed` before it can implement `Suit`. Your users
// cannot name `Sealed`, because it is in a private module. So they can still
// use `Suit` in bounds, but they cannot implement it.
//
// The second part of this lesson is about a misleading error. In the code
// below, every compass heading is also a command:
//
//     impl<H: Heading> Command for H {}
//
// If a user passes a `&str` as a command, the compiler tries this impl. Its
// error says that `Heading` is not implemented for `&str`, and lists the
// headings. That sends the user the wrong way: any `Command` would do, and
// users cannot implement a sealed `Heading` anyway. If you put
// `#[diagnostic::do_not_recommend]` on the impl, the error leaves that impl
// out, and only mentions `Command`. The attribute does not change which
// programs compile.

/// Imagine that this module is your crate, and that a user of your crate wrote
/// the code outside it.
mod rover {
    // TODO: Seal `Heading`, with a trait `Sealed` in a module called `private`.
    // Leave `Command` unsealed, so that users can add commands of their own.
    pub trait Heading {}

    pub struct North;
    pub struct South;

    impl Heading for North {}
    impl Heading for South {}

    #[diagnostic::on_unimplemented(message = "`{Self}` is not a command")]
    pub trait Command {}

    pub struct Drill;

    impl Command for Drill {}

    // TODO: Keep this impl out of the error for a type that is not a command.
    impl<H: Heading> Command for H {}

    pub fn send<C: Command>(_command: C) {}
}

// The checks start here. Leave the rest of the file as it is.

struct Dance;

impl rover::Command for Dance {}

fn main() {
    rover::send(rover::North);
    rover::send(rover::South);
    rover::send(rover::Drill);
    rover::send(Dance);
}

#[cfg(test)]
mod tests {
    // Compiles this file with some more code, and returns all the errors.
    use course::errors;

    fn assert_mentions(errors: &str, text: &str) {
        assert!(errors.contains(text), "expected {text:?} in:\n{errors}");
    }

    #[test]
    fn a_user_cannot_add_a_heading() {
        let code = "struct Up; impl rover::Heading for Up {}";
        let errors = errors(file!(), code).expect("a user added a heading");
        assert_mentions(&errors, "Sealed` is not satisfied");
    }

    #[test]
    fn a_user_cannot_name_the_sealing_trait() {
        let code = "struct Up; impl rover::private::Sealed for Up {}";
        let errors = errors(file!(), code).expect("a user implemented `Sealed`");
        assert_mentions(&errors, "module `private` is private");
    }

    #[test]
    fn the_error_for_a_wrong_command_does_not_mention_headings() {
        let errors = errors(file!(), r#"rover::send("north");"#).expect("it compiled");
        assert_mentions(&errors, "`&str` is not a command");
        assert!(!errors.contains("Heading"), "{errors}");
    }
}
