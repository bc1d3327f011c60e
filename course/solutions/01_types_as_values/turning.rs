// The rover of the Mars Rover kata faces a compass point, and turns on command.
// Turning is a function of two arguments: `turn(command, heading)`.
//
// An associated type can take parameters of its own. It is then called a
// generic associated type, and it reads like a method:
//
//     fn   Turn(self, h: Heading) -> Heading;
//     type Turn<      H: Heading> :  Heading;
//
// The compiler chooses the impl by `Self`, which is the command. To make the
// result depend on the heading as well, call one of the heading's own
// functions, such as `H::TurnedLeft`.
//
// The shorthand `H::Name` works only when `H` is a type parameter. To call a
// function on the result of another call, you have to name the trait:
// `<H::TurnedLeft as Heading>::TurnedLeft`.

use static_assertions::assert_type_eq_all;

struct North;
struct East;
struct South;
struct West;

trait Heading {
    type TurnedLeft: Heading;
    type TurnedRight: Heading;
}

impl Heading for North {
    type TurnedLeft = West;
    type TurnedRight = East;
}

impl Heading for East {
    type TurnedLeft = North;
    type TurnedRight = South;
}

impl Heading for South {
    type TurnedLeft = East;
    type TurnedRight = West;
}

impl Heading for West {
    type TurnedLeft = South;
    type TurnedRight = North;
}

struct Left;
struct Right;
struct Around;

trait Command {
    type Turn<H: Heading>: Heading;
}

type Turn<C, H> = <C as Command>::Turn<H>;

impl Command for Left {
    type Turn<H: Heading> = H::TurnedLeft;
}

impl Command for Right {
    type Turn<H: Heading> = H::TurnedRight;
}

impl Command for Around {
    type Turn<H: Heading> = Turn<Left, Turn<Left, H>>;
}

// The checks start here. Leave the rest of the file as it is.

assert_type_eq_all!(Turn<Right, North>, East);
assert_type_eq_all!(Turn<Right, West>, North);
assert_type_eq_all!(Turn<Right, East>, South);
assert_type_eq_all!(Turn<Around, North>, South);
assert_type_eq_all!(Turn<Around, East>, West);

fn main() {}
