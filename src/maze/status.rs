//! The ways that a walk can stand.

use super::walk::State;
use crate::engine::answer::{And, Answer, No, Not, Yes};
use crate::values::Barrier;

/// A [`State`] without its position.
pub trait Status {
    /// What blocked the last move, if anything did.
    const BARRIER: Option<Barrier> = None;
    /// Whether every move so far has worked.
    type IsRunning: Answer;
    type IsOut: Answer;
}

/// Santa is in the maze.
pub struct Walking;
/// The last move got him out.
pub struct Out;
/// A move came after that.
pub struct LeftOver;
pub struct HitTree;
pub struct HitWall;
pub struct HitEdge;

impl Status for Walking {
    type IsRunning = Yes;
    type IsOut = No;
}

impl Status for Out {
    type IsRunning = Yes;
    type IsOut = Yes;
}

impl Status for LeftOver {
    type IsRunning = No;
    type IsOut = Yes;
}

impl Status for HitTree {
    const BARRIER: Option<Barrier> = Some(Barrier::Tree);
    type IsRunning = No;
    type IsOut = No;
}

impl Status for HitWall {
    const BARRIER: Option<Barrier> = Some(Barrier::Wall);
    type IsRunning = No;
    type IsOut = No;
}

impl Status for HitEdge {
    const BARRIER: Option<Barrier> = Some(Barrier::Edge);
    type IsRunning = No;
    type IsOut = No;
}

pub type IsRunning<S> = <<S as State>::Status as Status>::IsRunning;
pub type IsOut<S> = <<S as State>::Status as Status>::IsOut;
/// Whether Santa is in the maze, and has not been blocked.
pub type IsWalking<S> = And<IsRunning<S>, Not<IsOut<S>>>;
