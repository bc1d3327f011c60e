//! Text to plain values.
