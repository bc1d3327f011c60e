//! The 19 test cases of Advent of TypeScript 2023, day 24. Each is one move in the same forest.

use static_assertions::assert_type_eq_all;
use typewalk::maze::{Direction, Down, Left, Move, Right, Up};
use typewalk::prelude::*;

/// The forest with Santa at a (row, column), or the cookies.
macro_rules! forest {
    (cookies) => {
        maze!("
            🍪🍪🍪🍪🍪🍪🍪🍪🍪🍪
            🍪🍪🍪🍪🍪🍪🍪🍪🍪🍪
            🍪🍪🍪🍪🍪🍪🍪🍪🍪🍪
            🍪🍪🍪🍪🍪🍪🍪🍪🍪🍪
            🍪🍪🍪🍪🍪🍪🍪🍪🍪🍪
            🍪🍪🍪🍪🍪🍪🍪🍪🍪🍪
            🍪🍪🍪🍪🍪🍪🍪🍪🍪🍪
            🍪🍪🍪🍪🍪🍪🍪🍪🍪🍪
            🍪🍪🍪🍪🍪🍪🍪🍪🍪🍪
            🍪🍪🍪🍪🍪🍪🍪🍪🍪🍪
        ")
    };
    ($santa:tt) => {
        include_maze!("examples/forest.txt", start: $santa)
    };
}

macro_rules! cases {
    ($($before:tt $direction:ident => $after:tt;)+) => {
        $(assert_type_eq_all!(Move<forest!($before), $direction>, forest!($after));)+

        #[test]
        fn the_official_cases_hold_at_run_time() {
            $(
                let mut maze = <forest!($before)>::to_runtime();
                maze.step($direction::VALUE);
                assert_eq!(maze, <forest!($after)>::to_runtime());
            )+
        }
    };
}

cases! {
    (1, 6) Up => (1, 6);
    (1, 6) Down => (2, 6);
    (2, 6) Down => (3, 6);
    (3, 6) Left => (3, 6);
    (3, 6) Up => (2, 6);
    (3, 6) Right => (3, 6);
    (3, 6) Down => (4, 6);
    (4, 6) Down => (5, 6);
    (5, 6) Left => (5, 5);
    (5, 5) Left => (5, 4);
    (5, 4) Left => (5, 4);
    (5, 4) Up => (4, 4);
    (4, 4) Left => (4, 3);
    (4, 3) Right => (4, 4);
    (4, 3) Left => (4, 2);
    (4, 2) Left => (4, 1);
    (4, 1) Down => (5, 1);
    (5, 1) Left => (5, 0);
    (5, 0) Left => cookies;
}
