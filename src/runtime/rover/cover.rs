//! How much of a plateau its rovers have stood on.

use alloc::collections::BTreeSet;

use super::{DriveReport, Plateau};

/// The free cells that no rover stood on. [`Plateau::coverage`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Coverage {
    /// How many there are. The largest plateau has 2⁶⁴ cells, one more than a `u64` can count.
    pub missed: u128,
    /// The (x, y) of the first missed cell, in order of x and then y.
    pub first_missed: Option<(u32, u32)>,
}

impl Plateau {
    /// Counts the free cells that none of the rovers in `reports` stood on.
    ///
    /// `assert_covers!` holds when nothing is missed and no report has a blocked command. The
    /// running time depends on the length of the rovers' paths and the number of obstacles, and not
    /// on the plateau's area.
    ///
    /// ```
    /// use typewalk::runtime::{Heading::North, Plateau, Pose};
    ///
    /// let yard = Plateau::new((2, 1), [(1, 1)])?;
    /// let mut rover = yard.clone().land(Pose::new(0, 0, North))?;
    /// let mut reports = vec![rover.drive("FBRFF")];
    /// let coverage = yard.coverage(&reports);
    /// assert_eq!((coverage.missed, coverage.first_missed), (1, Some((2, 1))));
    ///
    /// reports.push(rover.drive("LF"));
    /// assert_eq!(yard.coverage(&reports).missed, 0);
    /// # Ok::<(), typewalk::runtime::RoverError>(())
    /// ```
    pub fn coverage(&self, reports: &[DriveReport]) -> Coverage {
        // The cells that are not missed. A report from another plateau may have some off this one.
        let visited = reports.iter().flat_map(|report| &report.path).copied();
        let mut excluded = BTreeSet::from_iter(self.obstacles());
        excluded.extend(visited.filter(|&at| self.contains(at)));

        let (last_x, last_y) = self.corner;
        let area = (u128::from(last_x) + 1) * (u128::from(last_y) + 1);
        let mut cells = (0..=last_x).flat_map(|x| (0..=last_y).map(move |y| (x, y)));
        Coverage {
            missed: area - excluded.len() as u128,
            // This stops at the first cell that is not excluded, so it is fast even on a huge
            // plateau.
            first_missed: cells.find(|at| !excluded.contains(at)),
        }
    }
}
