//! How a failed proof learns which step failed, and the path that led there.
//!
//! A walk keeps no count and no path. They would make every state unique, and the walk is fast
//! because the compiler remembers what it found for a state that it has met. Instead, a failed proof
//! goes over its route again from the end. The compiler still knows the state at the start of each
//! leg, so a whole leg is passed over or counted in one step, and only the last few are opened.

use core::marker::PhantomData;

use typenum::{U0, U1, U256};

use super::answer::{No, Yes};
use super::grid::Marked;
use super::number::{BeforeZero, Less, Number, Sum};
use super::position::{At, Position};
use super::sequence::Letter;
use super::trie::{Empty, Trie};

/// How many of the last steps an error draws.
pub type Drawn = U256;

/// Part of a route or script, with the state at its start.
pub trait Leg {
    type Len: Number;
    /// No, if the game had stopped before it.
    type IsReached: Branch;
    type Retrace<G: Trie, L: Log>: Log;
}

/// What is known so far, on the way back from the end.
pub trait Log {
    /// The steps that were tried. In the end, this is the number of the last one.
    type Count: Number;
    /// The set of positions that the drawn steps started from.
    type Path: Trie;
    /// The last step that was tried.
    type Last: Letter;
    /// Where it was tried from.
    type From: Position;

    /// Counts and draws the step `A`, from `P`.
    type Noting<P: Position, A: Letter>: Log;
    /// Only counts `N` steps.
    type Counting<N: Number>: Log;
}

/// No step has been seen yet.
pub struct Blank;
pub struct Noted<Count, Path, Last, From>(PhantomData<(Count, Path, Last, From)>);

/// A log with no step has no last step either.
impl Letter for Blank {
    const LETTER: char = ' ';
}

impl Log for Blank {
    type Count = U0;
    type Path = Empty;
    type Last = Blank;
    type From = At<BeforeZero, BeforeZero>;

    type Noting<P: Position, A: Letter> = Noted<U1, Marked<Empty, P>, A, P>;
    type Counting<N: Number> = Blank;
}

impl<Count: Number, Path: Trie, Last: Letter, From: Position> Log
    for Noted<Count, Path, Last, From>
{
    type Count = Count;
    type Path = Path;
    type Last = Last;
    type From = From;

    type Noting<P: Position, A: Letter> = Noted<Count::Next, Marked<Path, P>, Last, From>;
    type Counting<N: Number> = Noted<Sum<Count, N>, Path, Last, From>;
}

/// The log `L`, with the leg `T` added.
pub type Visit<T, G, L> = <<T as Leg>::IsReached as Branch>::IfReached<T, G, L>;

/// The two choices of a visit. Each is an impl, so that the arm not taken is never worked out.
pub trait Branch {
    type IfReached<T: Leg, G: Trie, L: Log>: Log;
    type IfDrawn<T: Leg, G: Trie, L: Log>: Log;
}

impl Branch for Yes {
    type IfReached<T: Leg, G: Trie, L: Log> = <Less<L::Count, Drawn> as Branch>::IfDrawn<T, G, L>;
    type IfDrawn<T: Leg, G: Trie, L: Log> = T::Retrace<G, L>;
}

impl Branch for No {
    type IfReached<T: Leg, G: Trie, L: Log> = L;
    type IfDrawn<T: Leg, G: Trie, L: Log> = L::Counting<T::Len>;
}
