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

/// `G011` is a row of a block with the cells `Floor`, `Solid` and `Solid`, and then nothing.
pub fn row_shorthand(solid: impl Iterator<Item = bool>) -> String {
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
    alias("Gap".into(), "All<Nothing>".into());
    for len in 1..=8 {
        for bits in 0..1 << len {
            let solid = (0..len).map(|index| bits >> index & 1 == 1);
            let cell = |solid| if solid { "All<Solid>," } else { "All<Floor>," };
            let cells: String = solid.clone().map(cell).collect();
            alias(
                row_shorthand(solid),
                format!("({cells} {})", "Gap,".repeat(8 - len)),
            );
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
