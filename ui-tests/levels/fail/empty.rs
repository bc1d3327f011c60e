use typewalk::prelude::*;

pub const LEVELS: &[typewalk::maze::Level] = include_levels!("files/empty");
// fix: pub const LEVELS: &[typewalk::maze::Level] = include_levels!("files/good");

fn main() {}
