//! Tables that typewalk declares once, and that nobody should have to read.

use std::fmt::Write;

/// The four items of a game that has a shorthand for each run of four.
pub struct Alphabet {
    /// Tells one game's shorthands from another's.
    prefix: char,
    pub items: [&'static str; 4],
}

pub const MOVES: Alphabet = Alphabet {
    prefix: 'M',
    items: ["Up", "Down", "Left", "Right"],
};
pub const COMMANDS: Alphabet = Alphabet {
    prefix: 'C',
    items: ["Forward", "Backward", "TurnLeft", "TurnRight"],
};

impl Alphabet {
    /// `M1223` is `Run<Down, Left, Left, Right>`.
    pub fn shorthand(&self, run: [usize; 4]) -> String {
        let [a, b, c, d] = run.map(|index| char::from(b'0' + index as u8));
        String::from_iter([self.prefix, a, b, c, d])
    }
}

/// The most cells that one shorthand stands for.
pub const CELLS_IN_A_SHORTHAND: usize = 8;

/// `G011` is the trie of the cells `Floor`, `Solid` and `Solid`.
pub fn cells_shorthand(solid: impl Iterator<Item = bool>) -> String {
    let digits = solid.map(|solid| if solid { '1' } else { '0' });
    ['G'].into_iter().chain(digits).collect()
}

pub fn shorthands() -> String {
    let mut aliases = String::new();
    let mut alias = |name, meaning| writeln!(aliases, "pub type {name} = {meaning};").unwrap();
    for alphabet in [MOVES, COMMANDS] {
        for number in 0..256 {
            let run = [number / 64, number / 16 % 4, number / 4 % 4, number % 4];
            let items = run.map(|index| alphabet.items[index]).join(", ");
            alias(alphabet.shorthand(run), format!("Run<{items}>"));
        }
    }
    alias("G0".into(), "Spot<Floor>".into());
    alias("G1".into(), "Spot<Solid>".into());
    for len in 2..=CELLS_IN_A_SHORTHAND {
        for bits in 0..1 << len {
            let cells = (0..len).map(|index| bits >> index & 1 == 1);
            let even = cells_shorthand(cells.clone().step_by(2));
            let odd = cells_shorthand(cells.clone().skip(1).step_by(2));
            alias(cells_shorthand(cells), format!("({even}, {odd})"));
        }
    }
    aliases
}

pub fn decimals() -> String {
    const SIZE: usize = 1024;
    let decimal = |n| {
        if n < SIZE {
            format!("Known<{n}>")
        } else {
            "Untold".into()
        }
    };
    let row = |n| {
        let (even, odd) = (decimal(2 * n), decimal(2 * n + 1));
        format!(
            "impl Decimal for Known<{n}> {{ type Doubled = {even}; type DoubledPlusOne = {odd}; }}"
        )
    };
    (0..SIZE).map(row).collect()
}
