//! From a `typenum` number to a const parameter, which the compiler prints in decimal.
//!
//! Stable Rust cannot write `Known<{ 2 * N }>` for a generic `N`, so the doubling is a table. It
//! covers 0 to 1,023.

/// A number that the table has.
pub struct Known<const N: usize>;
/// A position whose numbers it has both of.
pub struct KnownPlace<const A: usize, const B: usize>;
/// A number or a position that it lacks, or none at all.
pub struct Untold;

pub trait Decimal: Coordinate {
    type Doubled: Decimal;
    type DoubledPlusOne: Decimal;
}

// `impl Decimal for Known<3> { type Doubled = Known<6>; type DoubledPlusOne = Known<7>; }`, and so on.
typewalk_macros::decimal_table!();

impl Decimal for Untold {
    type Doubled = Untold;
    type DoubledPlusOne = Untold;
}

/// Puts two decimals together, as a [`KnownPlace`] or as [`Untold`].
pub trait Coordinate {
    type Before<Second: Coordinate>;
    type After<const FIRST: usize>;
}

impl<const N: usize> Coordinate for Known<N> {
    type Before<Second: Coordinate> = Second::After<N>;
    type After<const FIRST: usize> = KnownPlace<FIRST, N>;
}

impl Coordinate for Untold {
    type Before<Second: Coordinate> = Untold;
    type After<const FIRST: usize> = Untold;
}
