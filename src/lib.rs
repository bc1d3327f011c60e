//! The compiler plays three games.

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

pub mod runtime;
mod values;
