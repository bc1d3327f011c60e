//! The build script. It generates more checks for each challenge, so that a
//! learner cannot pass by listing the answers to the checks in its file. The
//! inputs are random, from a fixed seed, and ordinary Rust code computes the
//! expected results.

mod games;
mod lists;
mod mazes;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::PathBuf;
use std::{env, fs};

/// Makes one check, as `Call => Expected`.
type Generator = fn(&mut Random) -> String;

/// Each challenge, with the number of checks to make for it.
const CHALLENGES: [(&str, usize, Generator); 12] = [
    ("zip", 20, lists::zip),
    ("flatten", 20, lists::flatten),
    ("largest", 20, lists::largest),
    ("without", 20, lists::without),
    ("sorting", 20, lists::sorting),
    ("brackets", 40, lists::brackets),
    ("hanoi", 20, games::hanoi),
    ("tic_tac_toe", 40, games::tic_tac_toe),
    ("rover", 30, games::rover),
    ("day_24", 30, mazes::day_24),
    ("odds", 20, games::odds),
    ("solver", 20, mazes::solver),
];

fn main() {
    println!("cargo::rerun-if-changed=cases");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));

    for (name, count, generate) in CHALLENGES {
        let mut random = Random(2023);
        let mut checks = BTreeSet::new();
        while checks.len() < count {
            checks.insert(format!("    {};\n", generate(&mut random)));
        }
        // The first failure is the one reported, so short checks come first.
        let mut checks = Vec::from_iter(checks);
        checks.sort_by_key(String::len);

        let source = format!("checks! {{\n{}}}\n", checks.concat());
        fs::write(folder.join(format!("{name}.rs")), source).expect("OUT_DIR is writable");
    }
}

/// A linear congruential generator.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        (self.0 >> 33) as usize % limit
    }

    fn between(&mut self, least: usize, most: usize) -> usize {
        least + self.below(most - least + 1)
    }

    /// From `least` to `most` numbers, each below `limit`.
    fn numbers(&mut self, least: usize, most: usize, limit: usize) -> Vec<usize> {
        let length = self.between(least, most);
        (0..length).map(|_| self.below(limit)).collect()
    }
}

fn list(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    format!("list![{}]", items.join(", "))
}

fn numbers(values: &[usize]) -> String {
    list(values.iter().map(|value| format!("N{value}")))
}

/// A list of the names at these indices.
fn named(indices: &[usize], names: &[&str]) -> String {
    list(indices.iter().map(|&index| names[index]))
}
