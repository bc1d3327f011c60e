//! `assert_same!`: type equality, with an error that shows both sides.
//!
//! It knows every game's types, so it sits above the games and not in `diagnostics`.

mod difference;
mod kinds;

use core::marker::PhantomData;

use crate::diagnostics::text::Text;
use kinds::Comparable;

/// Compiles only if two mazes, routes, rovers or outcomes are the same.
///
/// It also takes positions, headings, plateaus, scripts, statuses and lists of rolls.
/// Its error shows both, and names the first difference. Routes are the same if their moves are,
/// so unlike a test of type equality, this can compare a route with what
/// [`Solve`](crate::maze::Solve) finds. It compares up to [`STEPS`](crate::limits::STEPS) of them.
///
/// ```
/// # use typewalk::prelude::*;
/// use typewalk::maze::{Move, Right};
///
/// assert_same!(Move<maze!("#S."), Right>, maze!("#.S"));
/// ```
///
/// ```compile_fail,E0080
/// # use typewalk::prelude::*;
/// // the routes differ at move 2: L on the left, and R on the right
/// assert_same!(moves!("DLL"), moves!("DRL"));
/// ```
#[macro_export]
macro_rules! assert_same {
    ($left:ty, $right:ty $(,)?) => {
        $crate::__report!({
            use $crate::__private::TwoTypes as _;
            if <$crate::__private::Pair<$left, $right>>::IS_ONE_TYPE {
                ::core::option::Option::None
            } else {
                $crate::__private::difference::<$left, $right>()
            }
        });
    };
}

/// Asks the compiler whether two types are one. An inherent constant is found before a trait's, and
/// the inherent one only exists when they are.
pub struct Pair<Left, Right>(PhantomData<(Left, Right)>);

impl<T: Comparable> Pair<T, T> {
    /// The answer for one type, twice.
    pub const IS_ONE_TYPE: bool = T::IS_A_RESULT;
}

/// The fallback for [`Pair`].
pub trait TwoTypes {
    /// The answer for any other pair.
    const IS_ONE_TYPE: bool = false;
}

impl<Left, Right> TwoTypes for Pair<Left, Right> {}

/// How two different types differ. Only lists can be different types and yet the same.
pub const fn difference<Left: Comparable, Right: Comparable>() -> Option<Text> {
    difference::between(&Left::SIDE, &Right::SIDE)
}
