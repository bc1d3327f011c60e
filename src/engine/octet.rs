//! Eight things side by side, and the digit that picks one.
//!
//! The cells of a grid come in blocks of 8 × 8: an octet of rows, each an octet of cells. A cell is
//! then two picks from its block, and the compiler has met both before, because all the cells of a
//! row share the first and all rows with the same pattern share the second.

use core::marker::PhantomData;

use super::cell::Cell;
use crate::report::OctetView;

pub trait Octet {
    /// The octet as a value.
    const VIEW: &'static OctetView;
    /// The first cell in it.
    type Cell: Cell;

    type A: Octet;
    type B: Octet;
    type C: Octet;
    type D: Octet;
    type E: Octet;
    type F: Octet;
    type G: Octet;
    type H: Octet;
}

/// The cell `C`. It also stands for a row or a block that is `C` all over.
pub struct All<C>(PhantomData<C>);

impl<C: Cell> Octet for All<C> {
    const VIEW: &'static OctetView = &OctetView::All(C::SQUARE);
    type Cell = C;

    type A = Self;
    type B = Self;
    type C = Self;
    type D = Self;
    type E = Self;
    type F = Self;
    type G = Self;
    type H = Self;
}

impl<A: Octet, B: Octet, C: Octet, D: Octet, E: Octet, F: Octet, G: Octet, H: Octet> Octet
    for (A, B, C, D, E, F, G, H)
{
    const VIEW: &'static OctetView = &OctetView::Parts([
        A::VIEW,
        B::VIEW,
        C::VIEW,
        D::VIEW,
        E::VIEW,
        F::VIEW,
        G::VIEW,
        H::VIEW,
    ]);
    type Cell = A::Cell;

    type A = A;
    type B = B;
    type C = C;
    type D = D;
    type E = E;
    type F = F;
    type G = G;
    type H = H;
}

/// A number from 0 to 7, as a place in an octet.
pub trait Digit {
    /// The part of `T` at this place.
    type Pick<T: Octet>: Octet;
    /// `T` with `X` at this place.
    type Replace<T: Octet, X: Octet>: Octet;
    /// Twice this digit, modulo 8.
    type Doubled: Digit;
    type DoubledPlusOne: Digit;
}

macro_rules! digits {
    ($($Digit:ident: $Part:ident, $Replaced:ty, $Doubled:ty, $DoubledPlusOne:ty;)+) => {$(
        pub struct $Digit;

        impl Digit for $Digit {
            type Pick<T: Octet> = T::$Part;
            type Replace<T: Octet, X: Octet> = $Replaced;
            type Doubled = $Doubled;
            type DoubledPlusOne = $DoubledPlusOne;
        }
    )+};
}

digits! {
    D0: A, (   X, T::B, T::C, T::D, T::E, T::F, T::G, T::H), D0, D1;
    D1: B, (T::A,    X, T::C, T::D, T::E, T::F, T::G, T::H), D2, D3;
    D2: C, (T::A, T::B,    X, T::D, T::E, T::F, T::G, T::H), D4, D5;
    D3: D, (T::A, T::B, T::C,    X, T::E, T::F, T::G, T::H), D6, D7;
    D4: E, (T::A, T::B, T::C, T::D,    X, T::F, T::G, T::H), D0, D1;
    D5: F, (T::A, T::B, T::C, T::D, T::E,    X, T::G, T::H), D2, D3;
    D6: G, (T::A, T::B, T::C, T::D, T::E, T::F,    X, T::H), D4, D5;
    D7: H, (T::A, T::B, T::C, T::D, T::E, T::F, T::G,    X), D6, D7;
}
