//! What the compiler prints when a proof fails.

mod graph;
mod limits;
mod manual;
mod plain;
mod soundness;

fn user(name: &str) -> typewalk_testkit::UserCrate {
    typewalk_testkit::UserCrate::new(env!("CARGO_TARGET_TMPDIR"), name)
}
