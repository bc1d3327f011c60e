//! A script: any number of commands.

use super::Command;
use super::drive::State;
use super::status::Status;
use crate::engine::marker::{Sealed, markers};
use crate::engine::sequence::len;
use crate::engine::steps::declare_steps;
use crate::values;

/// A list of commands, from [`commands!`](crate::commands).
///
/// ```
/// use typewalk::prelude::*;
/// use typewalk::runtime::Command::{Forward, TurnRight};
///
/// type Dogleg = commands!("FRF");
/// const _: () = assert!(Dogleg::LEN == 3);
/// assert!(Dogleg::commands().eq([Forward, TurnRight, Forward]));
/// ```
#[diagnostic::on_unimplemented(
    message = "expected commands for a rover, such as `commands!(\"FFRB\")`",
    label = "not a script"
)]
pub trait Script: Sealed {
    /// The number of commands.
    const LEN: usize = len::<Self::Steps>();

    /// The commands as values. This needs no allocator.
    fn commands() -> impl ExactSizeIterator<Item = values::Command> + DoubleEndedIterator + Clone {
        <Self::Steps>::SPELLING
            .letters()
            .map(values::Command::from_letter)
    }

    #[doc(hidden)]
    type Steps: Steps;
}

markers! {
    /// The script whose commands are the sequence `S`.
    pub struct Commands<S>;
}

#[doc(hidden)]
#[diagnostic::do_not_recommend]
impl<S: Steps> Script for Commands<S> {
    type Steps = S;
}

declare_steps!(Command, State);
