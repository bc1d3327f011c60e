//! `if`, for the rover's kinds of type.

use super::Rover;
use super::drive::{DriveBranch, State};
use crate::engine::answer::{No, Yes};

pub trait Branch: DriveBranch {
    type Driving<A: State, B: State>: State;
    type Rover<A: Rover, B: Rover>: Rover;
}

impl Branch for Yes {
    type Driving<A: State, B: State> = A;
    type Rover<A: Rover, B: Rover> = A;
}

impl Branch for No {
    type Driving<A: State, B: State> = B;
    type Rover<A: Rover, B: Rover> = B;
}

pub type IfState<Test, A, B> = <Test as Branch>::Driving<A, B>;
pub type IfRover<Test, A, B> = <Test as Branch>::Rover<A, B>;
