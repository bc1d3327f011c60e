//! The cells along the four sides of a square. A layer crosses through them from one square to the
//! next.

use core::marker::PhantomData;

use crate::engine::boolean::{And, Bool, False, Or, True};
use crate::engine::kinds::IfStrip;

/// A set of the cells along one side, in order from the top or from the left.
pub trait Strip {
    type IsClear: Bool;
    type FirstHalf: Strip;
    type SecondHalf: Strip;
}

/// None of a side's cells, however long the side is.
pub struct Clear;
/// All of a side's cells, however long the side is.
pub struct Full;

impl Strip for Clear {
    type IsClear = True;
    type FirstHalf = Clear;
    type SecondHalf = Clear;
}

impl Strip for Full {
    type IsClear = False;
    type FirstHalf = Full;
    type SecondHalf = Full;
}

/// Two halves, which are not both clear.
impl<A: Strip, B: Strip> Strip for (A, B) {
    type IsClear = False;
    type FirstHalf = A;
    type SecondHalf = B;
}

pub type IsClear<E> = <E as Strip>::IsClear;
type Halves<A, B> = IfStrip<And<IsClear<A>, IsClear<B>>, Clear, (A, B)>;

/// A [`Strip`] for each side of a square: either where a layer flows out of it, or where one flows in.
///
/// Most are [`Calm`], so the compiler nearly always has the results of these functions in its
/// cache.
pub trait Sides {
    type Top: Strip;
    type Bottom: Strip;
    type Left: Strip;
    type Right: Strip;
    type IsCalm: Bool;
    /// Whether the layer that flows out has reached a marked cell. It is cheapest to learn that here.
    type HasMark: Bool;

    /// What flows out of a whole square. `Self` flows out of its top left quarter, and `B`, `C` and
    /// `D` flow out of the other three.
    type Join<B: Sides, C: Sides, D: Sides>: Sides;

    // What flows into each quarter of a square, when `Self` flows into the whole square. A
    // quarter's two inner sides receive what flows out of the quarter `Beside` it, and of the one
    // above or below it.
    type IntoTopLeft<Beside: Sides, Below: Sides>: Sides;
    type IntoTopRight<Beside: Sides, Below: Sides>: Sides;
    type IntoBottomLeft<Beside: Sides, Above: Sides>: Sides;
    type IntoBottomRight<Beside: Sides, Above: Sides>: Sides;
}

pub struct Flow<Top, Bottom, Left, Right, HasMark = False>(
    PhantomData<(Top, Bottom, Left, Right, HasMark)>,
);

/// Nothing flows.
pub type Calm = Flow<Clear, Clear, Clear, Clear>;

/// What flows into the whole grid at first: everything if the border is the exit, or else nothing.
pub type FromOutside<IsOpen> = Flow<FullIf<IsOpen>, FullIf<IsOpen>, FullIf<IsOpen>, FullIf<IsOpen>>;
pub type FullIf<Test> = IfStrip<Test, Full, Clear>;

impl<Top: Strip, Bottom: Strip, Left: Strip, Right: Strip, HasMark: Bool> Sides
    for Flow<Top, Bottom, Left, Right, HasMark>
{
    type Top = Top;
    type Bottom = Bottom;
    type Left = Left;
    type Right = Right;
    type IsCalm = And<And<Top::IsClear, Bottom::IsClear>, And<Left::IsClear, Right::IsClear>>;
    type HasMark = HasMark;

    type Join<B: Sides, C: Sides, D: Sides> = Flow<
        Halves<Top, B::Top>,
        Halves<C::Bottom, D::Bottom>,
        Halves<Left, C::Left>,
        Halves<B::Right, D::Right>,
        Or<Or<HasMark, B::HasMark>, Or<C::HasMark, D::HasMark>>,
    >;

    type IntoTopLeft<Beside: Sides, Below: Sides> =
        Flow<Top::FirstHalf, Below::Top, Left::FirstHalf, Beside::Left>;
    type IntoTopRight<Beside: Sides, Below: Sides> =
        Flow<Top::SecondHalf, Below::Top, Beside::Right, Right::FirstHalf>;
    type IntoBottomLeft<Beside: Sides, Above: Sides> =
        Flow<Above::Bottom, Bottom::FirstHalf, Left::SecondHalf, Beside::Left>;
    type IntoBottomRight<Beside: Sides, Above: Sides> =
        Flow<Above::Bottom, Bottom::SecondHalf, Beside::Right, Right::SecondHalf>;
}
