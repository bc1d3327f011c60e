//! A rover on its plateau, driven by methods.

use core::fmt;
use core::marker::PhantomData;

use super::{Backward, CanRun, Forward, Plateau, Rover, TurnLeft, TurnRight};
use crate::engine::marker::Sealed;
use crate::values::Pose;

/// The rover `R` on the plateau `P`, from [`Plateau::land`].
///
/// It is zero-sized. Each method gives a new type, and one that would crash does not compile.
///
/// ```
/// use typewalk::prelude::*;
/// use typewalk::rover::Landed;
///
/// type Mars = plateau!(corner: (10, 10), obstacles: [(0, 1)]);
///
/// let rover = Mars::default().land::<rover!(0, 0, N)>();
/// let _: Landed<Mars, rover!(1, 1, N)> = rover.right().forward().left().forward();
/// ```
///
/// ```compile_fail,E0277
/// # use typewalk::prelude::*;
/// # type Mars = plateau!(corner: (10, 10), obstacles: [(0, 1)]);
/// // a command Forward is blocked by an obstacle at (0, 1)
/// Mars::default().land::<rover!(0, 0, N)>().forward();
/// ```
// It has no `Default`, so holding one shows that the landing was checked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Landed<P, R>(PhantomData<(P, R)>);

impl<P, R> Sealed for Landed<P, R> {}

impl<P: Plateau, R: Rover> Landed<P, R> {
    pub(super) fn new() -> Self {
        Self(PhantomData)
    }

    /// Moves one cell ahead.
    pub fn forward(self) -> Landed<P, <R as CanRun<P, Forward>>::Next>
    where
        R: CanRun<P, Forward>,
    {
        Landed::new()
    }

    /// Moves one cell back, and keeps the heading.
    pub fn backward(self) -> Landed<P, <R as CanRun<P, Backward>>::Next>
    where
        R: CanRun<P, Backward>,
    {
        Landed::new()
    }

    /// Makes a quarter turn anticlockwise.
    pub fn left(self) -> Landed<P, <R as CanRun<P, TurnLeft>>::Next>
    where
        R: CanRun<P, TurnLeft>,
    {
        Landed::new()
    }

    /// Makes a quarter turn clockwise.
    pub fn right(self) -> Landed<P, <R as CanRun<P, TurnRight>>::Next>
    where
        R: CanRun<P, TurnRight>,
    {
        Landed::new()
    }

    /// The position and heading, as a value.
    pub const fn pose(self) -> Pose {
        R::POSE
    }

    /// The rover and its plateau as a value, which can be driven further.
    #[cfg(feature = "alloc")]
    pub fn to_runtime(self) -> crate::runtime::Rover {
        crate::runtime::Rover::landed(P::to_runtime(), R::POSE)
    }
}

impl<P, R: Rover> fmt::Debug for Landed<P, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Landed").field(&R::POSE).finish()
    }
}
