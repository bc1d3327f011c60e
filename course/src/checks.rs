//! The checks of a challenge. The compiler works out every answer during the
//! build. They are compared at run time only so that a wrong one can be printed
//! in full, which a compile error does not do.

use std::any::{TypeId, type_name};
use std::process::exit;

use crate::show::shorten;

/// A call, the type that it gives, and the type that it should give.
pub struct Check {
    call: &'static str,
    found: &'static str,
    expected: &'static str,
    passes: bool,
}

impl Check {
    pub fn new<Found: 'static, Expected: 'static>(call: &'static str) -> Self {
        Check {
            call,
            found: type_name::<Found>(),
            expected: type_name::<Expected>(),
            passes: TypeId::of::<Found>() == TypeId::of::<Expected>(),
        }
    }

    /// The call, with each row of a grid on a line of its own. `stringify!` wraps
    /// a long call anywhere, and drops the space before a full stop.
    fn tidy_call(&self) -> String {
        let spaced = self.call.replace('.', " . ");
        let words: Vec<_> = spaced.split_whitespace().collect();
        let call = words.join(" ").replace("[ .", "[.").replace(". ]", ".]");
        call.replace("grid![", "grid![\n    ")
            .replace("] [", "]\n    [")
    }

    fn explain(&self) -> String {
        let (mut expected, mut found) = (shorten(self.expected), shorten(self.found));
        if expected == found {
            // Two types have one name, and only their paths tell them apart.
            (expected, found) = (self.expected.into(), self.found.into());
        }
        let indented = |text: String| text.replace('\n', "\n            ");
        format!(
            "{}\n  expected: {}\n     found: {}",
            self.tidy_call(),
            indented(expected),
            indented(found)
        )
    }
}

/// Makes a [`Check`] of each `Function<Arguments> => Expected;`.
///
/// The macro takes each call apart and writes it again, starting with `self::`.
/// The compiler then sees every call as coming from the same place, so it reports
/// a missing impl once for the whole list, instead of once for each check.
#[macro_export]
macro_rules! checks {
    ($($function:ident<$($argument:ty),+> => $expected:ty;)*) => {
        [$($crate::Check::new::<self::$function<$($argument),+>, $expected>(
            concat!(stringify!($function), "<", stringify!($($argument),+), ">")
        )),*]
    };
}

/// The checks that the build script in `cases/` makes for a challenge.
#[macro_export]
macro_rules! generated {
    ($challenge:literal) => {
        include!(concat!(env!("OUT_DIR"), "/", $challenge, ".rs"))
    };
}

/// Prints how many checks pass. If one fails, explains the first and exits.
pub fn report(written: &[Check], generated: &[Check]) {
    let all = || written.iter().chain(generated);
    let passed = all().filter(|check| check.passes).count();
    println!("{passed} of {} checks pass.", all().count());

    if let Some(failed) = all().find(|check| !check.passes) {
        println!("\nThe first that fails is {}", failed.explain());
        exit(1);
    }
}

#[cfg(test)]
mod tests {
    use super::Check;
    use crate::prelude::*;

    #[test]
    fn a_failure_lines_up_two_grids() {
        let [check] = checks! { Cons<list![Santa], grid![[#]]> => grid![[.] [S]]; };
        let pictures = "expected: .\n            S\n     found: S\n            #";
        assert!(check.explain().ends_with(pictures), "{}", check.explain());
    }

    #[test]
    fn a_grid_in_a_call_has_a_line_for_each_row() {
        let [check] = checks! { Cons<grid![[S . .] [. # #]], Nil> => Nil; };
        let call = "Cons<grid![\n    [S . .]\n    [. # #]], Nil>";
        assert_eq!(check.tidy_call(), call);
    }

    #[test]
    fn two_types_with_one_name_are_told_apart() {
        struct True;
        let check = Check::new::<True, crate::data::True>("True");
        assert!(!check.passes);
        assert!(check.explain().contains("expected: course::data::True"));
    }
}
