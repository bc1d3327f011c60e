// A type can stand for a value. `North` below has no fields and no variants, so
// nothing of that type can ever exist. Yet the compiler tells `Rover<North>`
// from `Rover<South>`, and that is all we need: the heading is known while the
// program is compiled, and takes no memory when it runs.
//
// Rust insists that a struct uses each of its type parameters. `PhantomData<T>`
// is the way to use `T` without storing one. It is a zero-sized type, and its
// only value is also written `PhantomData`.

use std::marker::PhantomData;

enum North {}
enum South {}

struct Rover<H> {
    serial: u8,
    heading: PhantomData<H>,
}

impl<H> Rover<H> {
    fn new(serial: u8) -> Self {
        Rover {
            serial,
            heading: PhantomData,
        }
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
