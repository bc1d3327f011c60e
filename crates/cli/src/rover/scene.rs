//! A mission after its last rover has stopped. The terminal picture and the SVG are both made from
//! this.

use std::ops::RangeInclusive;

use typewalk::runtime::{Cause, DriveReport, Mission, Status};

use crate::window::spelled;

/// An (x, y) of the plateau.
pub type Cell = (u32, u32);

/// The ground to show around the tracks, in cells.
const MARGIN: u32 = 2;

/// A plateau that is at most this many cells a side is shown whole, however short the tracks are.
const SMALL: u32 = 32;

pub struct Scene<'a> {
    pub mission: &'a Mission,
    pub reports: &'a [DriveReport],
    /// The target of `rover plan`, if it cannot be reached.
    pub missed_target: Option<Cell>,
}

/// A rectangle of the plateau.
pub struct Area {
    pub x: RangeInclusive<usize>,
    pub y: RangeInclusive<usize>,
}

impl Area {
    pub fn contains(&self, &(x, y): &Cell) -> bool {
        self.x.contains(&(x as usize)) && self.y.contains(&(y as usize))
    }
}

impl Scene<'_> {
    pub fn tracks(&self) -> impl Iterator<Item = Cell> {
        self.reports
            .iter()
            .flat_map(|report| report.path.iter().copied())
    }

    /// The obstacles that a rover ran into, and the cells that one fell from.
    pub fn collisions(&self) -> impl Iterator<Item = Cell> {
        let blocked = self.reports.iter().flat_map(|report| &report.blocked);
        blocked.filter_map(|blocked| match blocked.cause {
            Cause::Obstacle(at) => Some(at),
            Cause::Fall => Some((blocked.from.x, blocked.from.y)),
            _ => None,
        })
    }

    /// The rover that the user most likely wants to see: the first to fail, or else the last.
    pub fn focus(&self) -> Option<&DriveReport> {
        let failed = self
            .reports
            .iter()
            .find(|report| report.status != Status::Done);
        failed.or(self.reports.last())
    }

    /// The part worth drawing. Most of a large plateau is ground that no rover came near.
    pub fn area(&self) -> Area {
        let along = |last: u32, axis: fn(Cell) -> u32| {
            if last < SMALL {
                return 0..=last as usize;
            }
            let places = || self.tracks().chain(self.missed_target).map(axis);
            let least = places().min().unwrap_or(0);
            let most = places().max().unwrap_or(0);
            least.saturating_sub(MARGIN) as usize..=most.saturating_add(MARGIN).min(last) as usize
        };
        let corner = self.mission.plateau.corner();
        Area {
            x: along(corner.0, |(x, _)| x),
            y: along(corner.1, |(_, y)| y),
        }
    }

    /// Describes `area`, or returns `None` if it is the whole plateau.
    pub fn name_part(&self, area: &Area) -> Option<String> {
        let corner = self.mission.plateau.corner();
        let is_whole = area.contains(&(0, 0)) && area.contains(&corner);
        let (x, y) = (spelled(&area.x), spelled(&area.y));
        (!is_whole).then(|| format!("x {x} and y {y}, of a plateau with the corner {corner:?}"))
    }
}
