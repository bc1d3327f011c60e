use typewalk::prelude::*;

pub const WAY: [typewalk::runtime::Direction; 2] = to_array!(typewalk::maze::Solve<maze!("S#E")>);
// fix: pub const WAY: [typewalk::runtime::Direction; 2] = to_array!(typewalk::maze::Solve<maze!("S.E")>);

fn main() {}
