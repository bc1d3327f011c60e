//! The macros that declare a game and write its steps, and the assertions about it.

/// Declares a game's moves, states and refusals. You then write each [`Rule`](crate::game::Rule).
///
/// ```
/// use typewalk::game::*;
///
/// game! {
///     /// What a visitor can do.
///     moves Action { Coin, Push }
///     states {
///         /// `Paid` is whether a coin is in.
///         Turnstile<Paid: Bool> => [Coin, Push],
///     }
///     refusals { Unpaid => "no coin is in" }
/// }
/// # impl<P: Bool> Rule<Coin> for Turnstile<P> { type Next = Turnstile<True>; }
/// # impl<P: Bool> Rule<Push> for Turnstile<P> { type Next = If<P, Turnstile<False>, Refused<Unpaid>>; }
///
/// let _: Turnstile<False> = Turnstile::<False>::default().play(Coin).play(Push);
/// ```
///
/// | Part | Declares |
/// | --- | --- |
/// | `moves` | A unit struct for each move, and an enum of them all, which also stands for the game |
/// | `states` | A struct for each state. Each field is a [`Number`](crate::game::Number) or a [`Bool`](crate::game::Bool). In brackets are the moves that it has a rule for, in the order that breaks ties |
/// | `refusals` | A unit struct for each reason to refuse a move, with its words. This part is optional |
///
/// Each item is `pub`, and takes doc comments and `#[cfg(…)]`. The enum takes any attribute. The structs are zero-sized,
/// `Copy` and `Default`. A state has the method `play`, which takes a move and gives the next state;
/// a move that is refused does not compile.
///
/// A state may have [`FIELDS`](crate::limits::FIELDS) fields and [`MOVES_FROM_A_STATE`](crate::limits::MOVES_FROM_A_STATE)
/// moves. It is an error to list a move and write no rule, or to write a rule and not list its move.
#[macro_export]
macro_rules! game {
    ($($input:tt)*) => { $crate::__private::game!($crate [] $($input)*); };
}

/// The type of a list of [`Steps`](crate::game::Steps). Each item is a move, or a whole list.
///
/// ```
/// use typewalk::game::*;
///
/// game! { moves Step { Up, Down } states { Stairs => [] } }
///
/// type Bounce = steps![Up, Down];
/// assert_eq!(to_array!(steps![Bounce, Up]), [Step::Up, Step::Down, Step::Up]);
/// ```
#[macro_export]
macro_rules! steps {
    ($($input:tt)*) => { $crate::__private::steps!($crate $($input)*) };
}

/// Compiles only if the steps can be played from a state, with none refused.
///
/// With `=> …`, they must also end in that state, whose fields may be [`Any`](crate::game::Any).
///
/// ```
/// # use typewalk::game::*;
/// # game! { moves Switch { Flip } states { Dark => [Flip], Lit => [] } }
/// # impl Rule<Flip> for Dark { type Next = Lit; }
/// assert_plays!(Dark, steps![Flip] => Lit);
/// ```
///
/// ```compile_fail,E0080
/// # use typewalk::game::*;
/// # game! { moves Switch { Flip } states { Dark => [Flip], Lit => [] } }
/// # impl Rule<Flip> for Dark { type Next = Lit; }
/// // step 2 (Flip) is refused: Lit has no rule for it
/// assert_plays!(Dark, steps![Flip, Flip]);
/// ```
#[macro_export]
macro_rules! assert_plays {
    ($start:ty, $steps:ty $(,)?) => {
        $crate::__report!($crate::__private::check_play::<$start, $steps>());
    };
    ($start:ty, $steps:ty => $end:ty $(,)?) => {
        $crate::__report!($crate::__private::check_play_to::<$start, $steps, $end>());
    };
    ($($wrong:tt)*) => {
        $crate::__usage!("assert_plays!(Off, steps![PowerOn] => Ready<Any>)");
    };
}

/// Compiles only if some steps lead from the first state to the second, whose fields may be
/// [`Any`](crate::game::Any). [`Shortest`](crate::game::Shortest) gives the steps.
///
/// ```
/// # use typewalk::game::*;
/// # game! { moves Switch { Flip } states { Dark => [Flip], Lit => [] } }
/// # impl Rule<Flip> for Dark { type Next = Lit; }
/// assert_reachable!(Dark => Lit);
/// ```
#[macro_export]
macro_rules! assert_reachable {
    ($start:ty => $goal:ty $(,)?) => {
        $crate::__report!($crate::__private::check_reachable::<$start, $goal>());
    };
    ($($wrong:tt)*) => {
        $crate::__usage!("assert_reachable!(Off => Ready<Any>)");
    };
}

/// Compiles only if no steps lead from the first state to the second, whose fields may be
/// [`Any`](crate::game::Any). Its error prints the shortest way there.
///
/// The trait solver visits every state that can be reached. If it meets a
/// [limit](crate::limits::STATES) first, nothing is proved, and that is an error too.
///
/// ```
/// # use typewalk::game::*;
/// # game! { moves Switch { Flip } states { Dark => [Flip], Lit => [] } }
/// # impl Rule<Flip> for Dark { type Next = Lit; }
/// assert_unreachable!(Lit => Dark);
/// ```
///
/// ```compile_fail,E0080
/// # use typewalk::game::*;
/// # game! { moves Switch { Flip } states { Dark => [Flip], Lit => [] } }
/// # impl Rule<Flip> for Dark { type Next = Lit; }
/// // Lit can be reached from Dark, in 1 step
/// assert_unreachable!(Dark => Lit);
/// ```
#[macro_export]
macro_rules! assert_unreachable {
    ($start:ty => $goal:ty $(,)?) => {
        $crate::__report!($crate::__private::check_unreachable::<$start, $goal>());
    };
    ($($wrong:tt)*) => {
        $crate::__usage!("assert_unreachable!(Off => Ready<Any>)");
    };
}
