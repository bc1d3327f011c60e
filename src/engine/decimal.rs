//! From a `typenum` number to a const parameter, which the compiler prints in decimal.
//!
//! Stable Rust cannot write `Known<{ 2 * N }>` for a generic `N`, so the doubling is a table. It
//! covers 0 to 1,023.

/// A number that the table has.
pub struct Known<const N: usize>;
/// A number that it lacks, or none at all.
pub struct Untold;

pub trait Decimal {
    type Doubled: Decimal;
    type DoubledPlusOne: Decimal;
}

// `impl Decimal for Known<3> { type Doubled = Known<6>; type DoubledPlusOne = Known<7>; }`, and so on.
typewalk_macros::decimal_table!();

impl Decimal for Untold {
    type Doubled = Untold;
    type DoubledPlusOne = Untold;
}
