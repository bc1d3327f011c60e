// Joining an array of 2 bytes to an array of 3 bytes should give an array of 5.
// With const generics, you would write:
//
//     fn join<const A: usize, const B: usize>(
//         a: [u8; A],
//         b: [u8; B],
//     ) -> [u8; A + B]
//
// Stable Rust rejects `A + B`, because the length of an array cannot be
// computed from generic parameters. You can add two type numbers, with
// `typenum`'s `Sum<A, B>`, and you can get the value of a type number `N` from
// `N::USIZE`. But `[u8; N::USIZE]` also computes a length from a generic
// parameter, so it is rejected too.
//
// The solution is to let each number name its own array type:
//
//     impl Length for U3 {
//         type Array = [u8; 3];
//     }
//
// A struct can now have a field of type `N::Array`. Generic code does not know
// that this type is an array, and can only use what the trait promises about
// it. So give `Array` the bounds `AsRef<[u8]>` and `AsMut<[u8]>`, which let
// generic code borrow it as a slice. Generic code cannot create the array
// either, so the trait also provides an array of zeros, as an associated const.
//
// As in `converting`, you need one impl for each number, and the macro below
// writes those impls. The `hybrid-array` crate uses the same technique for
// arrays of any element type.

use std::ops::Add;
use typenum::{Sum, U0, U1, U2, U3, U4, U5, U6, Unsigned};

trait Length: Unsigned {
    type Array: AsRef<[u8]> + AsMut<[u8]>;
    const ZEROS: Self::Array;
}

/// Implements `Length` for each type number, given its value.
macro_rules! lengths {
    ($($number:ty = $value:literal),*) => {
        $(impl Length for $number {
            type Array = [u8; $value];
            const ZEROS: Self::Array = [0; $value];
        })*
    };
}

lengths!(U0 = 0, U1 = 1, U2 = 2, U3 = 3, U4 = 4, U5 = 5, U6 = 6);

/// A radio message of exactly `N` bytes.
struct Packet<N: Length> {
    bytes: N::Array,
}

fn join<A, B>(a: Packet<A>, b: Packet<B>) -> Packet<Sum<A, B>>
where
    A: Length + Add<B>,
    B: Length,
    Sum<A, B>: Length,
{
    let mut joined = Packet::zeros();
    let (front, back) = joined.as_mut_slice().split_at_mut(A::USIZE);
    front.copy_from_slice(a.bytes.as_ref());
    back.copy_from_slice(b.bytes.as_ref());
    joined
}

impl<N: Length> Packet<N> {
    fn zeros() -> Self {
        Packet { bytes: N::ZEROS }
    }

    fn as_mut_slice(&mut self) -> &mut [u8] {
        self.bytes.as_mut()
    }
}

// The checks start here. Leave the rest of the file as it is.

const _: () = assert!(size_of::<Packet<U0>>() == 0, "`Packet<U0>` takes no bytes");
const _: () = assert!(size_of::<Packet<U6>>() == 6, "`Packet<U6>` takes six bytes");

fn main() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_packet_is_full_of_zeros() {
        assert_eq!(Packet::<U4>::zeros().bytes, [0, 0, 0, 0]);
    }

    #[test]
    fn joining_adds_the_lengths() {
        let front = Packet::<U2> { bytes: [1, 2] };
        let back = Packet::<U3> { bytes: [3, 4, 5] };
        assert_eq!(join(front, back).bytes, [1, 2, 3, 4, 5]);
    }
}
