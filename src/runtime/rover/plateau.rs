//! The ground that rovers drive on.

use alloc::collections::BTreeSet;
use core::fmt;

use typewalk_values::text::write_plateau;

use super::RoverError;
use super::heading::shift;
use crate::values::{Blocked, Edge, Heading};

/// A plateau with its obstacles and rules. Its memory use depends on the number of obstacles, and
/// not on its area.
///
/// ```
/// use typewalk::runtime::{Edge, Heading, Plateau, Pose};
///
/// let torus = Plateau::new((4, 3), [(2, 0)])?.with_edge(Edge::Wrap);
/// let mut rover = torus.land(Pose::new(0, 0, Heading::West))?;
/// assert_eq!(rover.drive("F").end, Pose::new(4, 0, Heading::West));
/// # Ok::<(), typewalk::runtime::RoverError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plateau {
    pub(crate) corner: (u32, u32),
    pub(crate) obstacles: BTreeSet<(u32, u32)>,
    pub(crate) edge: Edge,
    pub(crate) blocked: Blocked,
}

impl Plateau {
    /// A plateau from (0, 0) to `corner`, inclusive, with the rules `Stop` and `Halt`.
    ///
    /// # Errors
    /// If an obstacle is past the corner.
    pub fn new(
        corner: (u32, u32),
        obstacles: impl IntoIterator<Item = (u32, u32)>,
    ) -> Result<Self, RoverError> {
        let obstacles = BTreeSet::from_iter(obstacles);
        let plateau = Self {
            corner,
            obstacles,
            edge: Edge::Stop,
            blocked: Blocked::Halt,
        };
        let stray = plateau.obstacles().find(|&at| !plateau.contains(at));
        stray.map_or(Ok(plateau), |at| Err(RoverError::ObstacleOffThePlateau(at)))
    }

    /// The same plateau with another rule for its edge.
    #[must_use]
    pub fn with_edge(self, edge: Edge) -> Self {
        Self { edge, ..self }
    }

    /// The same plateau with another rule for blocked commands.
    #[must_use]
    pub fn with_blocked(self, blocked: Blocked) -> Self {
        Self { blocked, ..self }
    }

    /// The top-right cell.
    pub fn corner(&self) -> (u32, u32) {
        self.corner
    }

    /// The obstacles, in order of x and then y.
    pub fn obstacles(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        self.obstacles.iter().copied()
    }

    /// What a move off the plateau does.
    pub fn edge(&self) -> Edge {
        self.edge
    }

    /// What a blocked command does to the rest of a script.
    pub fn blocked(&self) -> Blocked {
        self.blocked
    }

    pub(super) fn contains(&self, (x, y): (u32, u32)) -> bool {
        x <= self.corner.0 && y <= self.corner.1
    }

    /// The next cell towards `heading`, or `None` past an edge that does not wrap.
    pub(super) fn ahead(&self, (x, y): (u32, u32), heading: Heading) -> Option<(u32, u32)> {
        let shifted = |from: u32, by: i32, last: u32| {
            let inside = from.checked_add_signed(by).filter(|&to| to <= last);
            let far_side = if by > 0 { 0 } else { last };
            inside.or((self.edge == Edge::Wrap).then_some(far_side))
        };
        let (east, north) = shift(heading);
        shifted(x, east, self.corner.0).zip(shifted(y, north, self.corner.1))
    }
}

/// Prints the lines that open a mission file. A rule at its default is left out.
impl fmt::Display for Plateau {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let obstacles = self.obstacles.iter().copied();
        write_plateau(f, self.corner, obstacles, self.edge, self.blocked)
    }
}
