//! The compiler plays three games.
