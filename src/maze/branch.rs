//! `if`, for the maze's kinds of type.

use super::Maze;
use super::solve::SearchBranch;
use super::walk::State;
use crate::engine::answer::{No, Yes};

pub trait Branch: SearchBranch {
    type State<A: State, B: State>: State;
    type Maze<A: Maze, B: Maze>: Maze;
}

impl Branch for Yes {
    type State<A: State, B: State> = A;
    type Maze<A: Maze, B: Maze> = A;
}

impl Branch for No {
    type State<A: State, B: State> = B;
    type Maze<A: Maze, B: Maze> = B;
}

pub type IfState<Test, A, B> = <Test as Branch>::State<A, B>;
pub type IfMaze<Test, A, B> = <Test as Branch>::Maze<A, B>;
