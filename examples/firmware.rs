//! Firmware that only takes a script proved safe for its plateau.
//!
//! The module `firmware` uses nothing but `core`, and typewalk with no features: it needs no
//! allocator, and it checks nothing at run time.

use typewalk::prelude::*;

mod firmware {
    use typewalk::rover::Drives;
    use typewalk::runtime::Command;

    /// The hardware.
    pub trait Motors {
        /// Rolls one cell forward, or back for −1.
        fn roll(&mut self, cells: i8);
        /// Makes a quarter turn clockwise, or anticlockwise for −1.
        fn turn(&mut self, quarters: i8);
    }

    type Crater = typewalk::plateau!(corner: (6, 4), obstacles: [(0, 2), (2, 1), (3, 3)]);
    type Lander = typewalk::rover!(0, 0, N);

    /// Runs a script. One that would hit a rock or the rim cannot be passed in.
    pub fn run<S: Drives<Crater, Lander>>(motors: &mut impl Motors) {
        for command in S::commands() {
            match command {
                Command::Forward => motors.roll(1),
                Command::Backward => motors.roll(-1),
                Command::TurnLeft => motors.turn(-1),
                Command::TurnRight => motors.turn(1),
                Command::Unknown(_) => unreachable!("the bound rules these out"),
            }
        }
    }
}

/// Stands in for the motors on a desk.
struct Console;

impl firmware::Motors for Console {
    fn roll(&mut self, cells: i8) {
        println!("roll {cells:+}");
    }

    fn turn(&mut self, quarters: i8) {
        println!("turn {quarters:+}");
    }
}

fn main() {
    // Try "FF": command 2 (Forward) is blocked by an obstacle at (0, 2).
    firmware::run::<commands!("FRFLFRFFB")>(&mut Console);
}
