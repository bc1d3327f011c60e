//! A breadth-first search for a shortest script.

use alloc::collections::{BTreeMap, VecDeque};
use alloc::vec::Vec;
use core::fmt;

use super::drive::Terrain;
use super::{Plateau, RoverError};
use crate::values::Command::{self, Backward, Forward, TurnLeft, TurnRight};
use crate::values::Pose;

/// The most poses that [`Plateau::plan`] may reach before it gives up.
///
/// A cell has four poses, so this is enough to search all of a plateau of 1,024 by 1,024 cells.
///
/// ```
/// assert_eq!(typewalk::runtime::MAX_PLAN_STATES, 1024 * 1024 * 4);
/// ```
pub const MAX_PLAN_STATES: usize = 1 << 22;

impl Plateau {
    /// A script with the fewest commands from `start` to `target`, or `None` if there is no way.
    ///
    /// The script has no blocked command, even under `Skip`, and never loses the rover. It may
    /// cross an edge that wraps. Ties break in the order F, B, L, R. The running time depends on
    /// how many poses the search reaches, and not on the plateau's area.
    ///
    /// ```
    /// use typewalk::runtime::{Heading::East, Plateau, Pose};
    ///
    /// let (start, target) = (Pose::new(0, 0, East), Pose::new(2, 0, East));
    /// let way = Plateau::new((2, 1), [(1, 0)])?.plan(start, target)?.unwrap();
    /// assert_eq!(String::from_iter(way.iter().map(|command| command.letter())), "LFLBBLFL");
    ///
    /// let walled = Plateau::new((2, 1), [(1, 0), (1, 1)])?;
    /// assert_eq!(walled.plan(start, target)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `start` or `target` is on an obstacle or off the plateau, or if the search reaches more
    /// than [`MAX_PLAN_STATES`] poses.
    pub fn plan(&self, start: Pose, target: Pose) -> Result<Option<Vec<Command>>, PlanError> {
        let terrain = Terrain::new(self.clone());
        terrain.land(start).map_err(PlanError::CannotLand)?;
        let at = (target.x, target.y);
        if !self.contains(at) {
            return Err(PlanError::TargetOffThePlateau(at));
        }
        if self.obstacles.contains(&at) {
            return Err(PlanError::TargetOnAnObstacle(at));
        }

        let mut reached_by = ReachedBy::default();
        let mut queue = VecDeque::from([start]);
        let mut states = 0;
        while let Some(from) = queue.pop_front() {
            if from == target {
                return Ok(Some(script_to(target, &terrain, &reached_by)));
            }
            for command in [Forward, Backward, TurnLeft, TurnRight] {
                let Ok(to) = terrain.after(from, command) else {
                    continue;
                };
                if to != start && reached_by.insert(to, command) {
                    queue.push_back(to);
                }
            }
            states += 1;
            if states + queue.len() > MAX_PLAN_STATES {
                return Err(PlanError::TooLarge);
            }
        }
        Ok(None)
    }
}

/// For each pose but the start, the command that reached it first. The four poses of a cell share
/// an entry, which keeps the map small.
#[derive(Default)]
struct ReachedBy(BTreeMap<(u32, u32), [Option<Command>; 4]>);

impl ReachedBy {
    fn get(&self, pose: Pose) -> Option<Command> {
        self.0.get(&(pose.x, pose.y))?[pose.heading as usize]
    }

    /// Records `command` if `pose` is new, and says whether it was.
    fn insert(&mut self, pose: Pose, command: Command) -> bool {
        let first = &mut self.0.entry((pose.x, pose.y)).or_default()[pose.heading as usize];
        let is_new = first.is_none();
        first.get_or_insert(command);
        is_new
    }
}

/// Undoes one command after another, from `target` back to the start.
fn script_to(target: Pose, terrain: &Terrain, reached_by: &ReachedBy) -> Vec<Command> {
    let (mut script, mut pose) = (Vec::new(), target);
    while let Some(command) = reached_by.get(pose) {
        script.push(command);
        let earlier = terrain.after(pose, opposite(command));
        pose = earlier.expect("a rover can go back the way that it came");
    }
    script.reverse();
    script
}

fn opposite(command: Command) -> Command {
    match command {
        Forward => Backward,
        Backward => Forward,
        TurnLeft => TurnRight,
        TurnRight => TurnLeft,
        Command::Unknown(_) => command,
    }
}

/// Why [`Plateau::plan`] has no answer.
///
/// ```
/// use typewalk::runtime::{Heading::North, PlanError, Plateau, Pose};
///
/// let plateau = Plateau::new((5, 5), [(3, 2)])?;
/// let error = plateau.plan(Pose::new(0, 0, North), Pose::new(3, 2, North)).unwrap_err();
/// assert_eq!(error, PlanError::TargetOnAnObstacle((3, 2)));
/// assert_eq!(error.to_string(), "the target is on an obstacle at (3, 2)");
/// # Ok::<(), typewalk::runtime::RoverError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlanError {
    /// The start is on an obstacle or off the plateau.
    CannotLand(RoverError),
    /// The target is at this (x, y), past the corner.
    TargetOffThePlateau((u32, u32)),
    /// The target is on the obstacle at this (x, y).
    TargetOnAnObstacle((u32, u32)),
    /// The search reached more than [`MAX_PLAN_STATES`] poses. There may still be a way.
    TooLarge,
}

impl fmt::Display for PlanError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CannotLand(cause) => cause.fmt(f),
            Self::TargetOffThePlateau(at) => write!(f, "the target is off the plateau at {at:?}"),
            Self::TargetOnAnObstacle(at) => write!(f, "the target is on an obstacle at {at:?}"),
            Self::TooLarge => write!(
                f,
                "the search for a plan passed its limit of {MAX_PLAN_STATES} poses"
            ),
        }
    }
}

impl core::error::Error for PlanError {}
