// A call to `prove` is meant to be a proof: if the verdict is bad, the build
// should stop. But the false proof below builds, and only panics when it runs.
// `const fn` only means that the compiler is able to run a function during the
// build. Whether it does so depends on where you write the call:
//
//     prove::<V>();                  runs at run time, if the program gets there
//     const { prove::<V>() };        runs when code is generated for the enclosing
//                                    function, so `cargo check` can miss it
//     const _: () = prove::<V>();    always runs during the build, even inside a
//                                    function that nobody calls
//
// The third form cannot use the type parameters of the enclosing function, but
// the second can. For a proof about concrete types, use the third form, as
// `assert_type_eq_all!` does.
//
// typewalk puts its proofs in array lengths instead, because Rust's upcoming
// trait solver can silently skip a `const _` that overflows.

struct Fine;
struct HitTree;

trait Verdict {
    const IS_FINE: bool;
}

impl Verdict for Fine {
    const IS_FINE: bool = true;
}

impl Verdict for HitTree {
    const IS_FINE: bool = false;
}

const fn prove<V: Verdict>() {
    assert!(V::IS_FINE, "the route runs into a tree");
}

macro_rules! assert_fine {
    ($verdict:ty) => {
        // TODO: Do this one first. Make a false proof stop the build.
        prove::<$verdict>();
    };
}

fn main() {
    // TODO: Once this is a compile error, change `HitTree` to `Fine`.
    assert_fine!(HitTree);
}

// The checks start here. Leave the rest of the file as it is.

#[cfg(test)]
mod tests {
    // Compiles this file with some more code, and returns all the errors.
    use course::errors;

    #[test]
    fn a_true_proof_compiles() {
        assert_eq!(errors(file!(), "assert_fine!(Fine);"), None);
    }

    #[test]
    fn a_false_proof_stops_the_build_even_where_it_never_runs() {
        let code = "fn never_called<T>() { assert_fine!(HitTree); }";
        let errors = errors(file!(), code).expect("a false proof compiled");
        assert!(errors.contains("runs into a tree"), "{errors}");
    }
}
