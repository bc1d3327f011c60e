//! Declares a unit struct for each block of 2 × 2 cells that are empty, open or solid. For example,
//! `OSOO` behaves as the quadtree `(Open, Solid, Open, Open)`.
//!
//! The macros use these structs for the lowest level of a grid, so a grid's type has a quarter as
//! many names. The compiler has less to read, and so does the debug information, which repeats the
//! whole type in each function that mentions the maze.

use super::boolean::{False, True};
use super::cell::{Empty, Open, Solid};
use super::grid_view::GridView;
use super::quadtree::{BottomLeft, BottomRight, Has, Quadtree, TopLeft, TopRight};

macro_rules! block {
    ($Block:ident = ($A:ty, $B:ty, $C:ty, $D:ty)) => {
        #[doc(hidden)]
        pub struct $Block;

        impl Has<TopLeft> for $Block {
            type Part = $A;
        }
        impl Has<TopRight> for $Block {
            type Part = $B;
        }
        impl Has<BottomLeft> for $Block {
            type Part = $C;
        }
        impl Has<BottomRight> for $Block {
            type Part = $D;
        }

        impl Quadtree for $Block {
            const VIEW: &'static GridView = <($A, $B, $C, $D)>::VIEW;

            type IsEmpty = False;
            type IsFork = True;
            type HasSides = False;
            type Count = <($A, $B, $C, $D) as Quadtree>::Count;
            type Cell = Empty;
            type Overlay<Under: Quadtree> = <($A, $B, $C, $D) as Quadtree>::Overlay<Under>;
        }
    };
}

// `block!(OSOO = (Open, Solid, Open, Open));` and so on.
typewalk_macros::block_table!();
