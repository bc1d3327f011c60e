//! `assert_same!`: type equality, with an error that shows both sides.

mod report;
mod side;

use core::marker::PhantomData;

use crate::engine::position::Position;
use crate::engine::sequence::Sequence;
use crate::engine::trie::Trie;
use crate::maze::board::{AllCookies, Board};
use crate::maze::route::Moves;
use crate::maze::{At, Escaped, Maze, NoRoute, TooLarge};
use crate::report::Text;
use crate::rover::plateau::Ground;
use crate::rover::pose::Pose;
use crate::rover::script::Commands;
use crate::rover::{BadLanding, East, Heading, North, Plateau, Rover, South, West};
use crate::trail::play::Dice;
use crate::trail::{Lost, Outcome, Underway, Won};
use side::{ROLLS, ROUTE, SCRIPT, Side};

/// Compiles only if two mazes, routes, rovers or outcomes are the same.
///
/// It also takes positions, headings, plateaus, scripts and lists of rolls.
/// Its error shows both, and names the first difference. Routes are the same if their moves are,
/// so unlike a test of type equality, this can compare a route with what
/// [`Solve`](crate::maze::Solve) finds.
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

/// How two different types differ. Only routes can be different types and yet the same.
pub const fn difference<Left: Comparable, Right: Comparable>() -> Option<Text> {
    report::difference(&Left::SIDE, &Right::SIDE)
}

#[diagnostic::on_unimplemented(
    message = "expected a maze, route, position, heading, plateau, rover, script, list of rolls or outcome",
    label = "`assert_same!` cannot show this",
    note = "`static_assertions::assert_type_eq_all!` compares any two types"
)]
pub trait Comparable {
    const SIDE: Side;
    /// Two bad landings are one type, but to call them the same would prove nothing.
    const IS_A_RESULT: bool = true;
}

macro_rules! comparable {
    ($($Type:ident $(<$($Part:ident),+>)? $(where $Bounded:ty: $Kind:path)? => $side:expr;)+) => {$(
        #[diagnostic::do_not_recommend]
        impl $(<$($Part),+>)? Comparable for $Type $(<$($Part),+>)? $(where $Bounded: $Kind)? {
            const SIDE: Side = $side;
        }
    )+};
}

comparable! {
    Board<R, C, G, X, P> where Self: Maze => Side::Maze(Self::VIEW);
    AllCookies<R, C>     where Self: Maze => Side::Maze(Self::VIEW);
    Moves<S>             where S: Sequence => Side::Sequence(ROUTE, S::SPELLING);
    At<A, B>             where Self: Position => Side::Position(Self::POINT);
    Escaped              => Side::Other("`Escaped`");
    NoRoute              => Side::Other("`NoRoute`, as its maze is sealed");

    Ground<K, G, B>      where Self: Plateau => Side::Plateau {
        corner: Self::CORNER,
        edge: Self::EDGE,
        blocked: Self::BLOCKED,
        obstacles: <<Self as Plateau>::Obstacles>::VIEW,
    };
    Pose<X, Y, H>        where Self: Rover => Side::Rover(Self::POSE);
    Commands<S>          where S: Sequence => Side::Sequence(SCRIPT, S::SPELLING);
    North                => Side::Heading(Self::VALUE);
    East                 => Side::Heading(Self::VALUE);
    South                => Side::Heading(Self::VALUE);
    West                 => Side::Heading(Self::VALUE);

    Underway<D, F, W, A> where Self: Outcome => Side::Outcome(Self::VALUE);
    Won<F, W>            where Self: Outcome => Side::Outcome(Self::VALUE);
    Lost<D>              where Self: Outcome => Side::Outcome(Self::VALUE);
    Dice<S>              where S: Sequence => Side::Sequence(ROLLS, S::SPELLING);
}

#[diagnostic::do_not_recommend]
impl Comparable for TooLarge {
    const SIDE: Side = Side::NoResult("no route, as its maze is too large for `Solve`");
    const IS_A_RESULT: bool = false;
}

#[diagnostic::do_not_recommend]
impl Comparable for BadLanding {
    const SIDE: Side = Side::NoResult("no rover, as it lands on an obstacle or off the plateau");
    const IS_A_RESULT: bool = false;
}
