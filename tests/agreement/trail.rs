use std::collections::HashSet;

use typewalk::runtime::{Roll, Trail};

use crate::Comparison;

#[test]
fn every_roll_from_every_reachable_state_agrees() {
    let mut comparison = Comparison::default();
    let mut seen = HashSet::new();
    // For each state that is still to be tried, rolls that reach it.
    let mut pending = vec![Vec::new()];
    while let Some(earlier) = pending.pop() {
        for roll in Roll::ALL {
            let rolls = [earlier.as_slice(), &[roll.pips()]].concat();
            let outcome = Trail::play(rolls.iter().copied()).unwrap().outcome();
            comparison.expect(format!("<Play<rolls!{rolls:?}>>::VALUE"), outcome);
            if seen.insert(outcome) {
                pending.push(rolls);
            }
        }
    }
    comparison.run("every_roll");
}
