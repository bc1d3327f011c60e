//! The trait for the statements that assertions and bounds check.

use super::boolean::Bool;

/// A type that stands for a statement, such as "this route gets Santa out of this maze". Its type
/// parameters are the things that the statement is about.
///
/// A false claim compiles like any other type. Only `diagnostics` turns it into an error.
pub trait Claim {
    type Holds: Bool;
}
