use typewalk::prelude::*;

pub const LEVELS: &[typewalk::maze::Level] = include_levels!("files/unreadable");
// fix: pub const LEVELS: &[typewalk::maze::Level] = include_levels!("files/good");

fn main() {}
