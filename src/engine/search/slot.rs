//! The address of a slot in a [`Table`]. It says which branch to take at each of the table's six
//! levels.

use typenum::consts::*;

use super::path::Visit;
use super::table::{Entry, Table};
use crate::engine::boolean::{And, Bool};
use crate::engine::kinds::IfStride;
use crate::engine::number::{Equal, Number};

/// Three [`Stride`]s, which are also the digits of a number in base 16. The first two lead to a
/// *page* of sixteen slots.
pub trait Slot {
    /// The list that the table `T` has in this slot.
    type In<T: Table>: Table;
    /// The table `T`, with the visit `V` added to that list.
    type Insert<T: Table, V: Visit>: Table;

    type First: Stride;
    type Middle: Stride;
    type Last: Stride;
    /// After the last slot comes the first again.
    type Next: Slot;
    type IsLast: Bool;

    type SharesPage<Other: Slot>: Bool;
    type PageIn<T: Table>: Table;
    type WithPage<T: Table, Page: Table>: Table;
}

pub type FirstSlot = (AA, AA, AA);

impl<A: Stride, B: Stride, C: Stride> Slot for (A, B, C) {
    type In<T: Table> = C::Of<B::Of<A::Of<T>>>;
    type Insert<T: Table, V: Visit> =
        A::With<T, B::With<A::Of<T>, C::With<B::Of<A::Of<T>>, Entry<V, Self::In<T>>>>>;

    type First = A;
    type Middle = B;
    type Last = C;
    type Next = (
        IfStride<And<B::IsLast, C::IsLast>, A::Next, A>,
        IfStride<C::IsLast, B::Next, B>,
        C::Next,
    );
    type IsLast = And<A::IsLast, And<B::IsLast, C::IsLast>>;

    type SharesPage<Other: Slot> = And<A::Is<Other::First>, B::Is<Other::Middle>>;
    type PageIn<T: Table> = B::Of<A::Of<T>>;
    type WithPage<T: Table, Page: Table> = A::With<T, B::With<A::Of<T>, Page>>;
}

/// The branches to take at two levels of a table. Taking two levels at once costs the compiler
/// three lookups instead of four.
pub trait Stride {
    type Number: Number;
    type Next: Stride;
    type IsLast: Bool;
    type Is<Other: Stride>: Bool;
    /// The subtable that these two branches lead to in the table `T`.
    type Of<T: Table>: Table;
    /// The table `T`, with that subtable replaced by `X`.
    type With<T: Table, X: Table>: Table;
}

/// The stride that four bits choose.
pub type StrideOf<A, B, C, D> = OneOf<
    A,
    B,
    OneOf<C, D, AA, AB, AC, AD>,
    OneOf<C, D, BA, BB, BC, BD>,
    OneOf<C, D, CA, CB, CC, CD>,
    OneOf<C, D, DA, DB, DC, DD>,
>;

type OneOf<High, Low, A, B, C, D> = IfStride<High, IfStride<Low, D, C>, IfStride<Low, B, A>>;

macro_rules! strides {
    ($($Number:ty: $Stride:ident = $Upper:ident $WithUpper:ident $Lower:ident $WithLower:ident, next: $Next:ty;)+) => {$(
        pub struct $Stride;

        impl Stride for $Stride {
            type Number = $Number;
            type Next = $Next;
            type IsLast = Equal<$Number, U15>;
            type Is<Other: Stride> = Equal<$Number, Other::Number>;
            type Of<T: Table> = <T::$Upper as Table>::$Lower;
            type With<T: Table, X: Table> = T::$WithUpper<<T::$Upper as Table>::$WithLower<X>>;
        }
    )+};
}

strides! {
    U0: AA = A WithA A WithA, next: AB;
    U1: AB = A WithA B WithB, next: AC;
    U2: AC = A WithA C WithC, next: AD;
    U3: AD = A WithA D WithD, next: BA;
    U4: BA = B WithB A WithA, next: BB;
    U5: BB = B WithB B WithB, next: BC;
    U6: BC = B WithB C WithC, next: BD;
    U7: BD = B WithB D WithD, next: CA;
    U8: CA = C WithC A WithA, next: CB;
    U9: CB = C WithC B WithB, next: CC;
    U10: CC = C WithC C WithC, next: CD;
    U11: CD = C WithC D WithD, next: DA;
    U12: DA = D WithD A WithA, next: DB;
    U13: DB = D WithD B WithB, next: DC;
    U14: DC = D WithD C WithC, next: DD;
    U15: DD = D WithD D WithD, next: AA;
}
