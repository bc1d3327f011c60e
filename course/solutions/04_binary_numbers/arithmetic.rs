// `typenum` has its own arithmetic. It is written in a different style from
// ours, which you will meet in many crates. Each operation is a separate trait,
// and the result is that trait's associated type `Output`:
//
//     a + b    `Sum<A, B>`     needs `A: Add<B>`
//     a - b    `Diff<A, B>`    needs `A: Sub<B>`
//
// An operation may have no result. For example, there is no impl that subtracts
// 1 from 0. So generic code needs a `where` clause for each call that it makes,
// to say that the call has a result.
//
// When the compiler suggests a clause here, it writes `U1` out in full, as
// `UInt<UTerm, B1>`.

use static_assertions::assert_type_eq_all;
use std::ops::{Add, Sub};
use typenum::{Diff, Sum, U0, U1, U3, U4, U5, U6, U7, U200, U205};

/// The food that is left at night, after finding `Found` and eating one.
trait Evening<Found> {
    type Output;
}

type FoodLeft<Food, Found> = <Food as Evening<Found>>::Output;

impl<Food, Found> Evening<Found> for Food
where
    Food: Add<Found>,
    Sum<Food, Found>: Sub<U1>,
{
    type Output = Diff<Sum<Food, Found>, U1>;
}

// The checks start here. Leave the rest of the file as it is.

assert_type_eq_all!(FoodLeft<U5, U0>, U4);
assert_type_eq_all!(FoodLeft<U5, U3>, U7);
assert_type_eq_all!(FoodLeft<U0, U1>, U0);
assert_type_eq_all!(FoodLeft<U200, U6>, U205);

fn main() {}
