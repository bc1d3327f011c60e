//! Whether rovers have stood on every free cell of a plateau.
//!
//! Rovers only ever stand on free cells. So the plateau is covered if the number of visited cells
//! plus the number of obstacles equals its area.

use core::marker::PhantomData;

use super::edge::Rim;
use super::plateau::{Halt, Obstacles, PlateauOf, Site};
use super::squad::Squad;
use crate::engine::boolean::{And, Bool};
use crate::engine::cell::Empty;
use crate::engine::claim::Claim;
use crate::engine::grid::{GridFor, TreeOf};
use crate::engine::kinds::{IfNumber, IfQuadtree};
use crate::engine::number::{AtMost, Equal, Less, Number, Plus};
use crate::engine::position::{First, Second};
use crate::engine::quadtree::Quadtree;
use crate::limits::{CoverCells, CoverSide};

/// The claim that the squad `S` ends as expected on the plateau `P`, and has covered it. `Hit` says
/// whether collisions are on.
pub struct Covers<P, Hit, S>(PhantomData<(P, Hit, S)>);

impl<P: Site, Hit: Bool, S: Squad> Claim for Covers<P, Hit, S> {
    type Holds = And<
        S::EndsWell<P, Hit, P::Obstacles>,
        And<
            IsWithinLimit<P>,
            Equal<Plus<Count<P, Visited<IsWithinLimit<P>, P, Hit, S>>, ObstacleCount<P>>, Area<P>>,
        >,
    >;
}

/// The plateau `P` with the rule `Halt`, because a proof never skips a blocked command.
pub type Strict<P> = PlateauOf<<P as Site>::Rim, Obstacles<P>, Halt>;

/// The cells that the squad visits. The paths are only traced if `Wanted` is true.
pub type Visited<Wanted, P, Hit, S> =
    <S as Squad>::Visited<Wanted, P, Hit, Obstacles<P>, GridFor<Longer<P>>>;

type Corner<P> = <<P as Site>::Rim as Rim>::Corner;
type IsTall<P> = Less<First<Corner<P>>, Second<Corner<P>>>;
/// The last coordinate along the plateau's longer side, and along its shorter one.
type Longer<P> = IfNumber<IsTall<P>, Second<Corner<P>>, First<Corner<P>>>;
type Shorter<P> = IfNumber<IsTall<P>, First<Corner<P>>, Second<Corner<P>>>;

pub type IsWithinLimit<P> = And<IsCountable<P>, AtMost<Area<P>, CoverCells>>;
/// Whether the plateau is small enough to count its cells, as every plateau within the limit is. On
/// a huge one, the arithmetic would exceed the compiler's recursion limit.
type IsCountable<P> = And<Less<Longer<P>, CoverCells>, Less<Shorter<P>, CoverSide>>;

type Count<P, T> = <IfQuadtree<IsCountable<P>, T, Empty> as Quadtree>::Count;
type ObstacleCount<P> = Count<P, TreeOf<Obstacles<P>>>;
type Side<P, Last> = <IfNumber<IsCountable<P>, Last, typenum::U0> as Number>::OneMore;
type Area<P> = <Side<P, Shorter<P>> as Number>::Times<Side<P, Longer<P>>>;
