//! The macro that writes rolls, and the assertion about them.

/// The type of a list of [`Rolls`](crate::trail::Rolls), from numbers, from text or from types.
///
/// ```
/// use typewalk::prelude::*;
/// use typewalk::trail::{One, Six};
///
/// assert_same!(rolls![1, 6], rolls!("1, 6"));
/// assert_same!(rolls![1, 6], rolls![One, Six]);
/// ```
#[macro_export]
macro_rules! rolls {
    ($($input:tt)*) => { $crate::__private::rolls!($crate $($input)*) };
}

/// Compiles only if the rolls win the trail. Its error shows each day.
///
/// ```
/// # use typewalk::prelude::*;
/// assert_survives!(rolls![1, 3, 5, 2, 4, 6, 1]);
/// ```
///
/// ```compile_fail,E0080
/// # use typewalk::prelude::*;
/// // the trail is lost on day 5: the food runs out
/// assert_survives!(rolls![3, 4, 4, 1, 2]);
/// ```
#[macro_export]
macro_rules! assert_survives {
    ($rolls:ty $(,)?) => {
        $crate::__report!($crate::__private::check_trail::<$rolls>());
    };
    ($($wrong:tt)*) => {
        $crate::__usage!(r#"assert_survives!(rolls![1, 3, 5, 2, 4, 6, 1])"#);
    };
}
