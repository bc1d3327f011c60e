//! Missions and their parts, written as the kata writes them.

use core::fmt::{self, Display, Formatter, Write};

use super::{Blocked, Command, Edge, End, Heading, Mission, Pose, Rover};

impl Display for Heading {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char(match self {
            Heading::North => 'N',
            Heading::East => 'E',
            Heading::South => 'S',
            Heading::West => 'W',
        })
    }
}

impl Display for Pose {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.x, self.y, self.heading)
    }
}

impl Display for End {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.pose, if self.lost { " LOST" } else { "" })
    }
}

impl Display for Rover {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.pose.fmt(f)?;
        if self.commands.is_empty() {
            return Ok(());
        }
        // On a line of their own, unknown commands could spell a pose or a setting.
        let has_unknown = self
            .commands
            .iter()
            .any(|c| matches!(c, Command::Unknown(_)));
        f.write_char(if has_unknown { ' ' } else { '\n' })?;
        self.commands
            .iter()
            .try_for_each(|c| f.write_char(c.letter()))
    }
}

impl Display for Mission {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.corner.0, self.corner.1)?;
        if !self.obstacles.is_empty() {
            f.write_str("\nobstacles:")?;
            for (x, y) in &self.obstacles {
                write!(f, " {x},{y}")?;
            }
        }
        match self.edge {
            Edge::Stop => {}
            Edge::Wrap => f.write_str("\nedge: wrap")?,
            Edge::Lose => f.write_str("\nedge: lose")?,
        }
        if self.blocked == Blocked::Skip {
            f.write_str("\nblocked: skip")?;
        }
        if !self.collisions {
            f.write_str("\ncollisions: off")?;
        }
        self.rovers
            .iter()
            .try_for_each(|rover| write!(f, "\n{rover}"))
    }
}
