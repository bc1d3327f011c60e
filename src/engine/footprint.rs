//! The set of cells that a run's steps start from.
//!
//! It is the union of the sets of the run's two parts. So the compiler works out a part that comes
//! round again only once, as it does in the fold.

use super::boolean::{And, True};
use super::cell::{Empty, Marked};
use super::grid::{Grid, Only};
use super::key::PlaceIn;
use super::kinds::IfStamp;
use super::quadtree::{Overlay, Quadtree};
use super::run::{Back, Front, IsTried, Run};

/// That set for the run `R` on the grid `G`, in a quadtree as large as that of the grid `Ground`.
/// Unless it is `Wanted`, it is empty and costs nothing.
pub type Footprint<Wanted, R, G, Ground> = <IfStamp<
    And<Wanted, IsTried<R>>,
    IfStamp<<R as Run>::IsItem, OneCell, BothParts>,
    NoCell,
> as Stamp>::Of<R, G, Ground>;

/// What a run leaves.
pub trait Stamp {
    type Of<R: Run, G: Grid, Ground: Grid>: Quadtree;
}

pub struct NoCell;
pub struct OneCell;
pub struct BothParts;

impl Stamp for NoCell {
    type Of<R: Run, G: Grid, Ground: Grid> = Empty;
}

impl Stamp for OneCell {
    type Of<R: Run, G: Grid, Ground: Grid> = Only<Ground, PlaceIn<R::Key>, Marked>;
}

impl Stamp for BothParts {
    type Of<R: Run, G: Grid, Ground: Grid> =
        Overlay<Footprint<True, Front<R>, G, Ground>, Footprint<True, Back<R, G>, G, Ground>>;
}
