//! Two-phase commit with three managers. The build checks all 288 states, and `main` prints a run.
//!
//! To see a counterexample, let the leader commit too soon: in `protocol.rs`, change `Is<$V, Counted>` to
//! `Not<Is<$V, Counted>>`.

#![allow(missing_docs)]

use typewalk::game::*;

#[macro_use]
mod protocol;

two_phase_commit! {
    [P1 V1: Prepare1 Quit1 Count1 HearCommit1 HearAbort1]
    [P2 V2: Prepare2 Quit2 Count2 HearCommit2 HearAbort2]
    [P3 V3: Prepare3 Quit3 Count3 HearCommit3 HearAbort3]
}

type Start = System<Undecided, Working, Unsent, Working, Unsent, Working, Unsent>;
type All<P> = System<Any, P, Any, P, Any, P, Any>;

/// Whether any manager is in this phase.
const fn has(snapshot: Snapshot, phase: Phase) -> bool {
    let Snapshot::System { p1, p2, p3, .. } = snapshot;
    // A `const fn` cannot use `==` on enums, but it can compare their numbers.
    p1 as u8 == phase as u8 || p2 as u8 == phase as u8 || p3 as u8 == phase as u8
}

// The managers never disagree, and both outcomes are possible.
assert_always!(Start, |now| !(has(now, Phase::Committed)
    && has(now, Phase::Aborted)));
assert_reachable!(Start => All<Committed>);
assert_reachable!(Start => All<Aborted>);
assert_all_used!(Start);

static SYSTEM: Machine<Event> = Machine::of::<Start>();

fn main() -> Result<(), Refusal> {
    let mut system = SYSTEM.clone();
    println!(
        "The shortest way for every manager to commit:\n\n{:12}{system}",
        ""
    );
    for &event in solution!(Start => All<Committed>) {
        system.play(event)?;
        println!("{:12}{system}", format!("{event:?}"));
    }
    Ok(())
}
