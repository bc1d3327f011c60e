// A total function has a result for every input, so calling it never causes a
// compile error. Instead it returns a type that says whether anything went
// wrong, and we call that type a verdict. One last step has to turn a bad
// verdict into an error:
//
//     const _: () = prove::<Verdict>();
//
// The compiler evaluates a `const` item during the build. If `prove` panics,
// the panic's message becomes a compile error. So the types decide whether
// there is an error, and the const supplies its text.
//
// A const cannot format text. It can panic with a plain string literal, or with
// `panic!("{}", text)`, where `text` is a `&str`. No other form is allowed.
//
// Only the first mistake in a route matters, because the later moves started
// from the wrong place. So when two verdicts are joined and the first is a
// failure, the result is that failure.

use std::marker::PhantomData;

struct Fine;
struct Failed<Why>(PhantomData<Why>);

struct HitTree;
struct HitRock;

trait Reason {
    const TEXT: &str;
}

impl Reason for HitTree {
    const TEXT: &str = "the route runs into a tree";
}

impl Reason for HitRock {
    const TEXT: &str = "the route runs into a rock";
}

trait Verdict {
    const FAILURE: Option<&str>;

    /// The verdict on this part of a route together with a later part.
    type And<Later: Verdict>: Verdict;
}

type And<A, B> = <A as Verdict>::And<B>;

impl Verdict for Fine {
    const FAILURE: Option<&str> = None;

    type And<Later: Verdict> = Later;
}

impl<Why: Reason> Verdict for Failed<Why> {
    const FAILURE: Option<&str> = Some(Why::TEXT);

    // TODO: This forgets a failure as soon as another move follows it.
    type And<Later: Verdict> = Later;
}

const fn prove<V: Verdict>() {
    // TODO: If the verdict is a failure, panic with its text.
}

// The checks start here. Leave the rest of the file as it is.

const _: () = prove::<And<Fine, Fine>>();

fn main() {}

#[cfg(test)]
mod tests {
    // Compiles this file with some more code, and returns all the errors.
    use course::errors;

    fn assert_refused(verdict: &str, text: &str) {
        let code = format!(
            r#"struct HitSand;
            impl Reason for HitSand {{ const TEXT: &str = "the route runs into sand"; }}
            const _: () = prove::<{verdict}>();"#
        );
        let errors = errors(file!(), &code).expect("a false proof compiled");
        assert!(errors.contains(text), "expected `{text}` in:\n{errors}");
    }

    #[test]
    fn a_failure_stops_the_build_with_its_own_text() {
        assert_refused("Failed<HitTree>", "runs into a tree");
        assert_refused("And<Fine, Failed<HitSand>>", "runs into sand");
    }

    #[test]
    fn the_first_failure_is_reported() {
        assert_refused("And<Failed<HitTree>, Fine>", "runs into a tree");
        assert_refused("And<Failed<HitRock>, Failed<HitTree>>", "runs into a rock");
    }
}
