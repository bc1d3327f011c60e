//! The compiler plays three games, or one of your own, so that a program that builds is a proof.
//!
//! # A first proof
//!
//! Write a maze and a route. The program builds only if the route gets Santa out.
//!
//! ```
//! use typewalk::prelude::*;
//!
//! type Forest = maze!("
//!     🎄🎄🎄🎄
//!     🎄🎅  🎄
//!         🎄🎄
//!     🎄🎄🎄🎄
//! ");
//!
//! assert_escapes!(Forest, moves!("DLL"));
//! ```
//!
//! Now change the route to `"DLDL"`. The build stops with an error that says "move 3 (Down) is
//! blocked by a tree at row 3, column 0", and draws the map.
//!
//! Nothing of this is left at run time. The maze and the route are zero-sized types, and the trait
//! solver works out each move.
//!
//! # Where to go next
//!
//! | To | Use | See |
//! | --- | --- | --- |
//! | Prove a route, or that a level can be solved | [`assert_escapes!`], [`assert_solvable!`] | [`mod@maze`] |
//! | Solve a folder of levels at build time | [`include_levels!`], [`assert_par!`] | [`maze::Level`] |
//! | Prove that a rover misses every rock | [`assert_drives!`], [`assert_mission!`] | [`mod@rover`] |
//! | Plan, repeat and store a rover's script, and prove that it sees everything | [`rover::Plan`], [`Repeat`], [`to_array!`], [`assert_covers!`] | [`mod@rover`] |
//! | Prove that seven rolls survive the trail | [`assert_survives!`] | [`trail`] |
//! | Solve a puzzle, or show that a state machine never goes wrong | [`game!`], [`assert_unreachable!`] | The [`tutorial`], [`mod@game`] |
//! | Keep mazes and missions in files | [`include_maze!`] | [`formats`] |
//! | Play the three games on input that arrives late (needs `alloc`) | | [`runtime`] |
//! | Play your own game that way | [`game::Machine`] | [`mod@game`] |
//! | Learn how much the compiler takes | | [`limits`] |
//!
//! The assertions work as items and as statements, and `cargo check` is enough to test them.
//! They take concrete types. Generic code uses bounds, such as [`maze::Escapes`].
//!
//! # Features
//!
//! The crate is `no_std`. Its one feature, `alloc`, is on by default and adds the games and readers
//! of [`runtime`], and the `to_runtime()` methods that give them. Nothing else needs an allocator.
//!
//! # What later releases keep
//!
//! Every item that has a page here is kept, with the constants and methods of the traits. The traits
//! are sealed. Hidden items, the bounds that name them, what an alias or a macro expands to, and the
//! wording of errors may change, so that the engine can be tuned.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

pub mod game;
pub mod limits;
pub mod maze;
pub mod prelude;
pub mod rover;
pub mod runtime;
pub mod trail;

#[cfg(doc)]
#[doc = include_str!("../docs/formats.md")]
pub mod formats {}

#[cfg(doc)]
#[doc = include_str!("../docs/game.md")]
pub mod tutorial {}

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

#[cfg(doctest)]
mod manual;

mod diagnostics;
mod engine;
mod lists;
mod printing;
mod same;
mod values;

use typewalk_values::padding;

pub use lists::Repeat;

/// The numbers that coordinates and supplies are made of.
#[doc(no_inline)]
pub use typenum;
