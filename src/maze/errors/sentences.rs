//! The sentence for each way that a route can fail.

use crate::maze::status::{HitEdge, HitTree, HitWall, LeftOver, Walking};
use crate::maze::{Down, Left, Right, Up};

typewalk_macros::sentences! {
    steps: [Up => "Up", Down => "Down", Left => "Left", Right => "Right"];

    HitTree as HIT_TREE:
        "[move {N} ({Step})|the move {Step}] is blocked by a tree[ at row {A}, column {B}]",
        note: "`assert_walks!` with the same maze and moves draws the map";
    HitWall as HIT_WALL:
        "[move {N} ({Step})|the move {Step}] is blocked by a wall[ next to row {A}, column {B}]",
        note: "`assert_walks!` with the same maze and moves draws the map";
    HitEdge as HIT_EDGE:
        "[move {N} ({Step})|the move {Step}] is blocked by the edge[ next to row {A}, column {B}]",
        note: "if a maze has goals, the only way out is to enter one; `assert_walks!` draws the map";
    LeftOver as LEFT_OVER:
        "[move {N} ({Step})|the move {Step}] comes after Santa has escaped",
        note: "`assert_walks!` with the same maze and moves counts those that are left over";
}

typewalk_macros::sentences! {
    Walking: "the route ends[ at row {A}, column {B},] with Santa still in the maze",
        note: "`assert_escapes!` with the same maze and moves draws the map";
}
