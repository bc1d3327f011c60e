//! A state as a few integers, which the const evaluator can compare quickly.

use crate::game::names::{ANY, Numbers, StateView};
use crate::limits::{FIELDS, LARGEST_FIELD};

/// A state's index and then its fields, at 16 bits each and so eight to a word. The rest is zeros.
#[derive(Clone, Copy)]
pub struct PackedKey(pub [u128; 4]);

impl PackedKey {
    /// The key of a state's index and fields; or `None`, if one of them does not fit.
    pub const fn new(mut numbers: &[i64]) -> Option<Self> {
        let (mut words, mut place) = ([0; 4], 0);
        while let [number, later @ ..] = numbers {
            if *number as u64 > LARGEST_FIELD as u64 {
                return None;
            }
            words[place >> 3] |= (*number as u128) << ((place & 7) << 4);
            (numbers, place) = (later, place + 1);
        }
        Some(Self(words))
    }

    /// Which of the game's declared states it is.
    pub const fn index(&self) -> usize {
        self.0[0] as u16 as usize
    }

    /// The index and the fields, of which there are `count`.
    pub const fn unpack(&self, count: usize) -> Numbers {
        let (mut numbers, mut place) = ([0; 1 + FIELDS], 0);
        while place <= count {
            numbers[place] = (self.0[place >> 3] >> ((place & 7) << 4)) as u16;
            place += 1;
        }
        numbers
    }

    pub const fn hash(&self) -> u32 {
        // A number's remainder by a prime depends on all of its bits.
        const PRIME: u128 = 4_294_967_291;
        const MIXER: u128 = 2_654_435_761;
        let [a, b, c, d] = self.0;
        let high = ((d % PRIME * MIXER + c % PRIME) % PRIME * MIXER + b % PRIME) % PRIME;
        ((high * MIXER + a % PRIME) % PRIME * MIXER % PRIME) as u32
    }
}

/// A goal, as a test of keys: the bits under `mask` have to equal `bits`.
pub struct KeyPattern {
    mask: [u128; 4],
    bits: [u128; 4],
}

impl KeyPattern {
    pub const fn new(goal: &StateView) -> Self {
        let (mut mask, mut bits, mut place) = ([0; 1 + FIELDS], [0; 1 + FIELDS], 0);
        while place <= FIELDS {
            if goal.numbers[place] != ANY {
                (mask[place], bits[place]) = (0xFFFF, goal.numbers[place]);
            }
            place += 1;
        }
        match (PackedKey::new(&mask), PackedKey::new(&bits)) {
            (Some(PackedKey(mask)), Some(PackedKey(bits))) => Self { mask, bits },
            // No key has a number as large as the goal's, so nothing may match.
            _ => Self { mask: [0; 4], bits: [1; 4] },
        }
    }

    pub const fn matches(&self, &PackedKey([a, b, c, d]): &PackedKey) -> bool {
        let Self { mask, bits } = self;
        a & mask[0] == bits[0] && b & mask[1] == bits[1] && c & mask[2] == bits[2] && d & mask[3] == bits[3]
    }
}
