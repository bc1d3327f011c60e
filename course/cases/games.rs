//! Checks for Hanoi, tic-tac-toe, the rover and the trail.

use crate::{Random, list, named, numbers};

const PEGS: [&str; 3] = ["A", "B", "C"];

pub fn hanoi(random: &mut Random) -> String {
    let (mut discs, goal) = (random.numbers(2, 5, 3), random.below(3));
    let call = format!("Hanoi<{}, {}>", named(&discs, &PEGS), PEGS[goal]);
    let mut moves = Vec::new();
    gather(&mut discs, goal, &mut moves);
    format!("{call} => {}", list(moves))
}

fn gather(discs: &mut [usize], goal: usize, moves: &mut Vec<String>) {
    let [largest, smaller @ ..] = discs else {
        return;
    };
    if *largest != goal {
        gather(smaller, 3 - *largest - goal, moves);
        moves.push(format!("({}, {})", PEGS[*largest], PEGS[goal]));
        *largest = goal;
    }
    gather(smaller, goal, moves);
}

pub fn tic_tac_toe(random: &mut Random) -> String {
    let mut free: Vec<_> = (0..9).collect();
    let mut moves = Vec::new();
    while outcome(&moves).starts_with("ToPlay") {
        moves.push(free.remove(random.below(free.len())));
    }
    // Most games are played to the end. Some stop early, or have one more move.
    if random.below(5) == 0 {
        moves.truncate(random.below(moves.len()));
    }
    if random.below(5) == 0 {
        moves.push(random.below(9));
    }
    format!("Play<{}> => {}", numbers(&moves), outcome(&moves))
}

fn outcome(moves: &[usize]) -> String {
    // Each winning line is given as its first square and the distance between squares.
    let rows_and_columns = (0..3).flat_map(|i| [(3 * i, 1), (i, 3)]);
    let lines: Vec<_> = rows_and_columns.chain([(0, 4), (2, 2)]).collect();

    let players = ["X", "O"];
    let (mut board, mut winner) = ([None; 9], None);
    for (turn, &square) in moves.iter().enumerate() {
        if winner.is_some() || board[square].is_some() {
            return format!("Illegal<N{square}>");
        }
        let mark = Some(players[turn % 2]);
        board[square] = mark;
        let is_full =
            |&(first, step): &(usize, usize)| (0..3).all(|i| board[first + i * step] == mark);
        winner = mark.filter(|_| lines.iter().any(is_full));
    }
    match winner {
        Some(player) => format!("Won<{player}>"),
        None if moves.len() == 9 => "Draw".into(),
        None => format!("ToPlay<{}>", players[moves.len() % 2]),
    }
}

pub fn rover(random: &mut Random) -> String {
    let (width, height) = (random.between(2, 6), random.between(2, 6));
    let mut anywhere = || (random.below(width), random.below(height));
    let mut place = anywhere();
    let mut rocks = vec![anywhere(), anywhere(), anywhere()];
    rocks.retain(|&rock| rock != place);
    let mut heading = random.below(4);
    let names = ["Left", "Right", "Back", "Forward", "Forward"];
    let commands = random.numbers(3, 12, names.len());

    let pose = |(x, y), heading: usize| {
        let heading = ["North", "East", "South", "West"][heading];
        format!("Rover<N{x}, N{y}, {heading}>")
    };
    let call = format!(
        "Drive<Planet<N{width}, N{height}, {}>, {}, {}>",
        list(rocks.iter().map(|(x, y)| format!("(N{x}, N{y})"))),
        pose(place, heading),
        named(&commands, &names)
    );

    let steps = [(0, 1), (1, 0), (0, height - 1), (width - 1, 0)];
    for command in commands {
        let (mut east, mut north) = (0, 0);
        match names[command] {
            "Left" => heading = (heading + 3) % 4,
            "Right" => heading = (heading + 1) % 4,
            "Back" => (east, north) = steps[(heading + 2) % 4],
            _ => (east, north) = steps[heading],
        }
        let next = ((place.0 + east) % width, (place.1 + north) % height);
        if rocks.contains(&next) {
            return format!("{call} => Blocked<{}>", pose(place, heading));
        }
        place = next;
    }
    format!("{call} => {}", pose(place, heading))
}

pub fn odds(random: &mut Random) -> String {
    // The size of a roll only matters in a long game that starts with few
    // supplies.
    let days = random.between(3, 7);
    let mut supplies = [random.between(2, 3), random.between(2, days)];
    supplies.rotate_left(random.below(2));
    let [food, water] = supplies;
    let count = wins(days, supplies, None);
    // typenum has no name for most numbers above 1024, so spell out the rest.
    let expected = match count {
        ..=1024 => format!("typenum::U{count}"),
        _ => format!("{count:b}")
            .chars()
            .fold("UTerm".into(), |high, bit| format!("UInt<{high}, B{bit}>")),
    };
    format!("Wins<N{days}, N{food}, N{water}> => {expected}")
}

/// `supplies` holds the food and the water, and `available` is an index into it.
fn wins(days: usize, supplies: [usize; 2], available: Option<usize>) -> usize {
    if supplies.contains(&0) {
        return 0;
    }
    if days == 0 {
        return 1;
    }
    let after = |roll: usize| {
        let mut supplies = supplies;
        let available = match (roll, available) {
            (1 | 2, _) => Some(roll - 1),
            (_, None) => Some(roll % 2),
            (_, Some(supply)) => {
                supplies[supply] += roll;
                None
            }
        };
        wins(days - 1, supplies.map(|amount| amount - 1), available)
    };
    (1..=6).map(after).sum()
}
