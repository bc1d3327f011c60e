use typewalk::prelude::*;
use typewalk::rover::Drive;

type Mars = plateau!(corner: (5, 3), obstacles: [(0, 1), (3, 2)]);

const _: u32 = <Drive<Mars, rover!(0, 1, N), commands!("L")> as Rover>::POSE.x;
// fix: const _: u32 = <Drive<Mars, rover!(0, 2, N), commands!("L")> as Rover>::POSE.x;

fn main() {}
