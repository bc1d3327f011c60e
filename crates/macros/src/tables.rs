//! Generates the long, repetitive tables of aliases and impls that typewalk declares.

use crate::spell::Type;

/// A game's four moves or commands. Each sequence of four of them has an alias.
pub struct Alphabet {
    letters: [char; 4],
    pub items: [&'static str; 4],
}

pub const MOVES: Alphabet = Alphabet {
    letters: ['U', 'D', 'L', 'R'],
    items: ["Up", "Down", "Left", "Right"],
};
pub const COMMANDS: Alphabet = Alphabet {
    letters: ['f', 'b', 'l', 'r'],
    items: ["Forward", "Backward", "TurnLeft", "TurnRight"],
};

impl Alphabet {
    /// `DLLR` is `FourItems<Down, Left, Left, Right>`.
    pub fn shorthand(&self, four: [usize; 4]) -> String {
        String::from_iter(four.map(|index| self.letters[index]))
    }
}

/// Every array of four numbers that are each less than `base`.
fn fours(base: usize) -> impl Iterator<Item = [usize; 4]> {
    (0..base.pow(4)).map(move |number| [3, 2, 1, 0].map(|place| number / base.pow(place) % base))
}

pub fn shorthands() -> String {
    let alias = |alphabet: &Alphabet, four: [usize; 4]| {
        let (name, items) = (
            alphabet.shorthand(four),
            four.map(|index| alphabet.items[index]),
        );
        format!(
            "#[allow(non_camel_case_types)] pub type {name} = FourItems<{}>;",
            items.join(", ")
        )
    };
    fours(4)
        .flat_map(|four| [alias(&MOVES, four), alias(&COMMANDS, four)])
        .collect()
}

/// Each block of 2 × 2 of these cells has a unit struct, which is named after their initials.
const BLOCKS: [&str; 3] = ["Empty", "Open", "Solid"];

/// The name of the unit struct for these four cells, if there is one.
pub fn block_name(cells: &[Type; 4]) -> Option<String> {
    let mut initials = String::new();
    for cell in cells {
        match cell {
            Type::Named(name, _) if BLOCKS.contains(&&**name) => initials.push_str(&name[..1]),
            _ => return None,
        }
    }
    Some(initials)
}

pub fn blocks() -> String {
    let block = |four: [usize; 4]| {
        let cells = four.map(|index| BLOCKS[index]);
        let initials = String::from_iter(cells.map(|cell| &cell[..1]));
        format!("block!({initials} = ({}));", cells.join(", "))
    };
    fours(BLOCKS.len()).skip(1).map(block).collect()
}

pub fn decimals() -> String {
    const SIZE: usize = 1024;
    let decimal = |n| {
        if n < SIZE {
            format!("Known<{n}>")
        } else {
            "Unknown".into()
        }
    };
    let row = |n| {
        let (even, odd) = (decimal(2 * n), decimal(2 * n + 1));
        format!("impl Doubling for Known<{n}> {{ type Even = {even}; type Odd = {odd}; }}")
    };
    (0..SIZE).map(row).collect()
}
