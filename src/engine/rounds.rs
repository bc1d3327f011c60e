//! The number of rounds that a search's loop runs for.
//!
//! A loop that recursed once for each round would reach the compiler's recursion limit after 128
//! rounds. So the loop is nested instead: each level runs the level below it four times. It needs
//! no early exit, because the compiler caches the fact that further rounds leave a finished search
//! unchanged.
//!
//! Each search implements its own trait for these two structs, so that the result has the bound
//! that the search needs.

use core::marker::PhantomData;

/// One round.
pub struct Once;
/// Four times `N` rounds.
pub struct Times4<N>(PhantomData<N>);
