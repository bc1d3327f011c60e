//! The error for a plateau that is not covered.

use core::marker::PhantomData;

use typenum::U1024;

use super::failure::{Blame, map};
use super::picture::Map;
use crate::diagnostics::text::{Filler, Text, count, point, say};
use crate::diagnostics::verdict::{Explain, Verdict, failure};
use crate::engine::boolean::{Bool, False, Or};
use crate::engine::grid_view::{Fill, GridView};
use crate::engine::kinds::IfVerdict;
use crate::engine::number::Less;
use crate::engine::position::Point;
use crate::engine::quadtree::Quadtree;
use crate::limits::COVER_CELLS;
use crate::rover::claims::Unblocked;
use crate::rover::cover::{Covers, IsWithinLimit, Strict, Visited};
use crate::rover::plateau::Site;
use crate::rover::squad::{Mission, Orders, Squad};
use crate::rover::{Plateau, Rover, Script};

impl<P: Site, Hit: Bool, S: Blame> Explain for Covers<P, Hit, S> {
    type Failure = IfVerdict<
        S::EndsWell<P, Hit, P::Obstacles>,
        IfVerdict<IsDrawn<P, S>, Gaps<P, Visited<IsDrawn<P, S>, P, Hit, S>>, TooManyCells>,
        <Mission<P, Hit, S> as Explain>::Failure,
    >;
}

/// If the plateau is over the size limit, the error only draws it for a short script. Tracing a
/// long one would run the compiler out of memory.
type IsDrawn<P, S> = Or<IsWithinLimit<P>, Less<<S as Squad>::Len, U1024>>;

pub struct TooManyCells;

impl Verdict for TooManyCells {
    const FAILURE: Option<Text> = Some(too_many_cells());
}

/// No command failed, but the rovers only stood on the `Cells` of the plateau `P`.
pub struct Gaps<P, Cells>(PhantomData<(P, Cells)>);

impl<P: Site, Cells: Quadtree> Verdict for Gaps<P, Cells> {
    const FAILURE: Option<Text> = Some(gaps(&map::<P, P::Obstacles>(), Cells::VIEW));
}

/// The error message of `assert_covers!` for one rover, if any.
pub const fn check_cover<P: Plateau, R: Rover, S: Script>() -> Option<Text> {
    failure::<Covers<Strict<P>, False, Orders<R, S, Unblocked>>>()
}

const fn too_many_cells() -> Text {
    let mut text = Text::new();
    say!(
        text,
        "the plateau has more than {} cells, which is the most that `assert_covers!` takes\n\
         help: `typewalk::runtime::Plateau::coverage` takes more",
        COVER_CELLS as i64
    );
    text
}

const fn gaps(map: &Map, visited: &GridView) -> Text {
    let Some(first) = first_gap(map, visited) else {
        return too_many_cells();
    };
    let mut text = Text::new();
    let area = (map.corner.0 as i128 + 1) * (map.corner.1 as i128 + 1);
    let missed = area - (map.obstacles.count + visited.count) as i128;
    let cells = if missed <= i64::MAX as i128 {
        count(missed as i64, "cell")
    } else {
        Filler::Pair("{}{} cells", ((missed / 10) as i64, (missed % 10) as i64))
    };
    let template = if missed == 1 {
        "{} of the plateau is not covered: {}\n\n"
    } else {
        "{} of the plateau are not covered, and the first is {}\n\n"
    };
    say!(text, template, cells, point(first));

    let mut canvas = map.canvas(first);
    canvas.paint(visited, &[None, None, Some("o ")]);
    map.print(&mut text, &canvas, "❌");
    say!(
        text,
        "\n\n    o is covered ({}), and ❌ is missed\n",
        count(visited.count, "cell")
    );
    text
}

/// The free cell with the least x, and then the least y, that was not visited.
const fn first_gap(map: &Map, visited: &GridView) -> Option<Point> {
    let (mut x, mut y) = (0, 0);
    while x <= map.corner.0 {
        if matches!(visited.at((x, y)).fill, Fill::Empty) && !map.has_obstacle((x, y)) {
            return Some((x, y));
        }
        (x, y) = if y < map.corner.1 {
            (x, y + 1)
        } else {
            (x + 1, 0)
        };
    }
    None
}
