//! The status of a walk: still going, finished, or stopped by a failed move.

use crate::engine::boolean::{Bool, False, True};
use crate::values::Barrier;

/// A [`WalkState`](super::walk::WalkState) without its position.
pub trait Status {
    /// What blocked the last move, if anything did.
    const BARRIER: Option<Barrier> = None;
    /// Whether every move so far has worked.
    type IsRunning: Bool;
    type IsOut: Bool;
}

/// Santa is in the maze.
pub struct Walking;
/// The last move got him out.
pub struct Out;
/// There was another move after he got out.
pub struct LeftOver;
pub struct HitTree;
pub struct HitWall;
pub struct HitEdge;

impl Status for Walking {
    type IsRunning = True;
    type IsOut = False;
}

impl Status for Out {
    type IsRunning = True;
    type IsOut = True;
}

impl Status for LeftOver {
    type IsRunning = False;
    type IsOut = True;
}

impl Status for HitTree {
    const BARRIER: Option<Barrier> = Some(Barrier::Tree);
    type IsRunning = False;
    type IsOut = False;
}

impl Status for HitWall {
    const BARRIER: Option<Barrier> = Some(Barrier::Wall);
    type IsRunning = False;
    type IsOut = False;
}

impl Status for HitEdge {
    const BARRIER: Option<Barrier> = Some(Barrier::Edge);
    type IsRunning = False;
    type IsOut = False;
}
