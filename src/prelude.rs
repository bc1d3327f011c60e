//! Exports the macros, and the traits whose methods make moves and convert types to values.
//!
//! Importing the prelude also imports the modules `maze` and `rover`, because they have the same
//! names as two of the macros.
//!
//! ```
//! use typewalk::prelude::*;
//!
//! type Hall = maze!("#S.");
//! assert_escapes!(Hall, moves!("RR"));
//! assert_eq!(Hall::default().to_string(), "#S.");
//! ```

#[doc(no_inline)]
pub use crate::{
    assert_covers, assert_drives, assert_escapes, assert_mission, assert_par, assert_same,
    assert_solvable, assert_survives, assert_unsolvable, assert_walks, commands, include_levels,
    include_maze, maze, moves, plateau, rolls, rover, to_array,
};

#[doc(no_inline)]
pub use crate::{
    maze::{Maze, Route},
    rover::{Plateau, Rover, Script, Steer},
    trail::{Outcome, Rolls},
};

// This imports the same traits anonymously, so that their methods still work if a user's own
// `type Maze` shadows the name.
#[doc(hidden)]
pub use self::{
    Maze as _, Outcome as _, Plateau as _, Rolls as _, Route as _, Rover as _, Script as _,
    Steer as _,
};
