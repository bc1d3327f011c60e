// Written with `Next`, 200 is a type with 200 layers, and the compiler gives up
// at about 128 nested calls. The `typenum` crate writes numbers in binary, so
// its `U200` has only 8 layers. For example, 6 is 110 in binary, so `U6` is
//
//     UInt<UInt<UInt<UTerm, B1>, B1>, B0>
//
// `UTerm` is zero, and `UInt<High, Bit>` is 2 * High + Bit.
//
// We can implement our own traits for these types, and an impl can match on the
// last bit. `UInt<High, B0>` matches the even numbers, and `UInt<High, B1>`
// matches the odd ones.
//
// Adding one works as it does on paper. If the last digit is 0, it becomes 1.
// If it is 1, it becomes 0, and you carry one to the digits before it.

use static_assertions::assert_type_eq_all;
use typenum::{B0, B1, U0, U1, U2, U3, U6, U7, U8, U11, U12, U1023, U1024, UInt, UTerm};

trait Number {
    type Next: Number;
}

type Next<N> = <N as Number>::Next;

impl Number for UTerm {
    type Next = UInt<UTerm, B1>;
}

impl<High: Number> Number for UInt<High, B0> {
    type Next = UInt<High, B1>;
}

impl<High: Number> Number for UInt<High, B1> {
    type Next = UInt<High::Next, B0>;
}

// The checks start here. Leave the rest of the file as it is.

assert_type_eq_all!(Next<U0>, U1);
assert_type_eq_all!(Next<U1>, U2);
assert_type_eq_all!(Next<U2>, U3);
assert_type_eq_all!(Next<U6>, U7);
assert_type_eq_all!(Next<U7>, U8);
assert_type_eq_all!(Next<U11>, U12);
assert_type_eq_all!(Next<U1023>, U1024);

fn main() {}
