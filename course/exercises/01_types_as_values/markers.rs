// A type can stand for a value. `North` below is an enum with no variants, so
// no value of that type can ever exist. But the compiler still treats
// `Rover<North>` and `Rover<South>` as different types, and that is all we
// need. The heading is known at compile time, and takes no memory at run time.
//
// Rust requires a struct to use each of its type parameters. A field of type
// `PhantomData<T>` uses `T` without storing one. `PhantomData<T>` is a
// zero-sized type, and its only value is written `PhantomData`.

enum North {}
enum South {}

// TODO: Let `Rover` carry its heading `H` without growing in size.
struct Rover<H> {
    serial: u8,
}

impl<H> Rover<H> {
    fn new(serial: u8) -> Self {
        // TODO: Fill in the field that you added.
        Rover { serial }
    }
}

// The checks start here. Leave the rest of the file as it is.

static_assertions::assert_type_ne_all!(Rover<North>, Rover<South>);

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rover_keeps_its_serial_number() {
        assert_eq!(Rover::<North>::new(7).serial, 7);
        assert_eq!(Rover::<South>::new(42).serial, 42);
    }

    #[test]
    fn the_heading_takes_no_memory() {
        assert_eq!(size_of::<Rover<North>>(), size_of::<u8>());
        assert_eq!(size_of::<Rover<String>>(), size_of::<u8>());
    }
}
