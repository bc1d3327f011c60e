//! Eight things side by side, and the digit that picks one.
//!
//! The cells of a grid come in blocks of 8 × 8: an octet of rows, each an octet of cells. A cell is
//! then two picks from its block, and the compiler has met both before, because all the cells of a
//! row share the first and all rows with the same pattern share the second.

use core::marker::PhantomData;

use super::cell::Cell;

pub trait Octet {
    /// The octet as a value, if it is a row of cells.
    const ROW: [u8; 8];
    /// The same, if it is a block of rows.
    const BLOCK: [[u8; 8]; 8];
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

    type WithA<X: Octet>: Octet;
    type WithB<X: Octet>: Octet;
    type WithC<X: Octet>: Octet;
    type WithD<X: Octet>: Octet;
    type WithE<X: Octet>: Octet;
    type WithF<X: Octet>: Octet;
    type WithG<X: Octet>: Octet;
    type WithH<X: Octet>: Octet;
}

/// The cell `C`. It also stands for a row or a block that is `C` all over.
pub struct All<C>(PhantomData<C>);

impl<C: Cell> Octet for All<C> {
    const ROW: [u8; 8] = [C::BYTE; 8];
    const BLOCK: [[u8; 8]; 8] = [Self::ROW; 8];
    type Cell = C;

    type A = Self;
    type B = Self;
    type C = Self;
    type D = Self;
    type E = Self;
    type F = Self;
    type G = Self;
    type H = Self;

    type WithA<X: Octet> = (X, Self, Self, Self, Self, Self, Self, Self);
    type WithB<X: Octet> = (Self, X, Self, Self, Self, Self, Self, Self);
    type WithC<X: Octet> = (Self, Self, X, Self, Self, Self, Self, Self);
    type WithD<X: Octet> = (Self, Self, Self, X, Self, Self, Self, Self);
    type WithE<X: Octet> = (Self, Self, Self, Self, X, Self, Self, Self);
    type WithF<X: Octet> = (Self, Self, Self, Self, Self, X, Self, Self);
    type WithG<X: Octet> = (Self, Self, Self, Self, Self, Self, X, Self);
    type WithH<X: Octet> = (Self, Self, Self, Self, Self, Self, Self, X);
}

impl<A: Octet, B: Octet, C: Octet, D: Octet, E: Octet, F: Octet, G: Octet, H: Octet> Octet
    for (A, B, C, D, E, F, G, H)
{
    const ROW: [u8; 8] = [
        <A::Cell>::BYTE,
        <B::Cell>::BYTE,
        <C::Cell>::BYTE,
        <D::Cell>::BYTE,
        <E::Cell>::BYTE,
        <F::Cell>::BYTE,
        <G::Cell>::BYTE,
        <H::Cell>::BYTE,
    ];
    const BLOCK: [[u8; 8]; 8] = [
        A::ROW,
        B::ROW,
        C::ROW,
        D::ROW,
        E::ROW,
        F::ROW,
        G::ROW,
        H::ROW,
    ];
    type Cell = A::Cell;

    type A = A;
    type B = B;
    type C = C;
    type D = D;
    type E = E;
    type F = F;
    type G = G;
    type H = H;

    type WithA<X: Octet> = (X, B, C, D, E, F, G, H);
    type WithB<X: Octet> = (A, X, C, D, E, F, G, H);
    type WithC<X: Octet> = (A, B, X, D, E, F, G, H);
    type WithD<X: Octet> = (A, B, C, X, E, F, G, H);
    type WithE<X: Octet> = (A, B, C, D, X, F, G, H);
    type WithF<X: Octet> = (A, B, C, D, E, X, G, H);
    type WithG<X: Octet> = (A, B, C, D, E, F, X, H);
    type WithH<X: Octet> = (A, B, C, D, E, F, G, X);
}

/// A number from 0 to 7, as a place in an octet.
pub trait Digit {
    /// The part of `T` at this place.
    type Pick<T: Octet>: Octet;
    /// The cell at this place of the row `T`.
    type CellOf<T: Octet>: Cell;
    /// `T` with `X` at this place.
    type Replace<T: Octet, X: Octet>: Octet;
    /// Twice this digit, modulo 8.
    type Doubled: Digit;
    type DoubledPlusOne: Digit;
}

macro_rules! digits {
    ($($Digit:ident: $Part:ident, $With:ident, $Doubled:ty, $DoubledPlusOne:ty;)+) => {$(
        pub struct $Digit;

        impl Digit for $Digit {
            type Pick<T: Octet> = T::$Part;
            type CellOf<T: Octet> = <T::$Part as Octet>::Cell;
            type Replace<T: Octet, X: Octet> = T::$With<X>;
            type Doubled = $Doubled;
            type DoubledPlusOne = $DoubledPlusOne;
        }
    )+};
}

digits! {
    D0: A, WithA, D0, D1;
    D1: B, WithB, D2, D3;
    D2: C, WithC, D4, D5;
    D3: D, WithD, D6, D7;
    D4: E, WithE, D0, D1;
    D5: F, WithF, D2, D3;
    D6: G, WithG, D4, D5;
    D7: H, WithH, D6, D7;
}
