//! The proof as a bound, for generic code.

use super::claims::{StrictDrive, Unblocked};
use super::drive::RoverIn;
use super::plateau::{End, StrictStart};
use super::{Plateau, Rover, Script};
use crate::diagnostics::sentence::{Allowed, Worded};
use crate::diagnostics::verdict::Prove;

/// A script that the rover `R` can run on the plateau `P`, with no command blocked or unknown.
///
/// This is [`assert_drives!`](crate::assert_drives) as a bound. If the bound fails, its error is
/// one sentence. The assertion's error also draws the map.
///
/// ```
/// use typewalk::prelude::*;
/// use typewalk::rover::Drives;
///
/// type Mars = plateau!(corner: (10, 10), obstacles: [(0, 1)]);
///
/// fn upload<S: Drives<Mars, rover!(0, 0, N)>>() -> String {
///     S::commands().map(|command| command.letter()).collect()
/// }
/// assert_eq!(upload::<commands!("r mm")>(), "RFF");
/// ```
pub trait Drives<P: Plateau, R: Rover>: Script {
    /// The rover after the last command. A second script can start from it, and `End = Home`
    /// requires a script to end at `Home`.
    ///
    /// ```
    /// use typewalk::prelude::*;
    /// use typewalk::rover::Drives;
    ///
    /// type Mars = plateau!(corner: (10, 10));
    /// type Home = rover!(0, 0, N);
    ///
    /// fn there_and_back<Out: Drives<Mars, Home>, Back: Drives<Mars, Out::End, End = Home>>() {}
    /// there_and_back::<commands!("FRF"), commands!("BLB")>();
    /// ```
    ///
    /// If `End` is wrong, the compiler prints the two poses with their numbers in binary, and a
    /// crate cannot change that. To see them in decimal and on a map, use `assert_drives!` with
    /// `=>`.
    type End: Rover;
}

#[doc(hidden)]
impl<P: Plateau, R: Rover, S: Script> Drives<P, R> for S
where
    StrictDrive<Unblocked, P, R, S>: Prove<Verdict: Worded<Sentence: Allowed>>,
{
    type End = RoverIn<End<StrictStart<P, R>, S, P::Obstacles>>;
}
