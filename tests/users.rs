//! The crate as a dependency: renamed, without an allocator, and with its files edited.

use typewalk_testkit::UserCrate;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

#[test]
fn every_macro_works_renamed_in_a_strict_crate_with_no_allocator() {
    let keys = "default-features = false\n[lib]\ncrate-type = [\"staticlib\"]\n[profile.dev]\npanic = \"abort\"";
    let user = UserCrate::with_dependency(SCRATCH, "firmware", "tw", keys);
    // A static library fails to build if it needs an allocator, and the handler clashes with `std`.
    let source = r#"
        #![no_std]
        #![forbid(warnings, unused_imports)]
        use tw::rover::Script;

        tw::assert_escapes!(tw::maze!("S.E"), tw::moves!("RR"));
        tw::assert_walks!(tw::maze!("S.E"), tw::moves!("R") => (0, 1));
        tw::assert_solvable!(tw::maze!("S.E"));
        tw::assert_unsolvable!(tw::maze!("S#E"));
        tw::assert_drives!(tw::plateau!(corner: (1, 1)), tw::rover!(0, 0, N), tw::commands!("F"));
        tw::assert_mission!("1 1\n0 0 N\nF" => "0 1 N");
        tw::assert_same!(tw::rolls![1], tw::rolls!("1"));

        pub fn last_command() -> Option<tw::runtime::Command> {
            tw::assert_survives!(tw::rolls![1, 3, 5, 2, 4, 6, 1]);
            <tw::commands!("FL")>::commands().last()
        }

        #[panic_handler]
        fn halt(_: &core::panic::PanicInfo) -> ! {
            loop {}
        }
    "#;
    assert_eq!(user.errors(source), [""; 0]);
}

#[test]
fn an_edit_to_an_included_file_is_noticed() {
    let user = UserCrate::new(SCRATCH, "levels");
    user.write("level.txt", "S.E");
    user.write("mission.txt", "1 1\n0 0 N\nF");
    user.write("output.txt", "0 1 N");
    let source = r#"
        typewalk::assert_solvable!(typewalk::include_maze!("level.txt"));
        typewalk::assert_mission!(file: "mission.txt" => file: "output.txt");
    "#;
    assert_eq!(user.errors(source), [""; 0]);

    let edits = [
        ("level.txt", "S#E", "S.E", "no way out"),
        (
            "mission.txt",
            "1 1\n0 0 N\nL",
            "1 1\n0 0 N\nF",
            "ends at 0 0 W",
        ),
        ("output.txt", "1 1 N", "0 1 N", "expected to end at 1 1 N"),
    ];
    for (file, broken, mended, complaint) in edits {
        user.write(file, broken);
        assert!(user.recheck().concat().contains(complaint), "{file}");
        user.write(file, mended);
        assert_eq!(user.recheck(), [""; 0]);
    }
}
