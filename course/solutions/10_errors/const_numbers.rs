// "Move 12 is blocked" is a better message than "a move is blocked". But a
// const cannot format a number. The `panic!` below gets error E0015, because
// formatting calls trait methods, and those are not `const`.
//
// However, `panic!("{}", text)` accepts any `&str`, even one that the const has
// just built. So you can build the message yourself, in an array of bytes. A
// `const fn` cannot use `String`, `for` or iterators, but it can use `while`,
// `&mut` and recursion. The byte for the digit `d` is `b'0' + d`.
//
// The typewalk library uses this technique to draw whole mazes in its errors.

struct Text {
    bytes: [u8; 100],
    len: usize,
}

impl Text {
    const fn new() -> Self {
        Text {
            bytes: [0; 100],
            len: 0,
        }
    }

    const fn push_byte(&mut self, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += 1;
    }

    const fn push_str(&mut self, text: &str) {
        let mut index = 0;
        while index < text.len() {
            self.push_byte(text.as_bytes()[index]);
            index += 1;
        }
    }

    const fn push_number(&mut self, number: usize) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push_byte(b'0' + (number % 10) as u8);
    }

    const fn as_str(&self) -> &str {
        match std::str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => "the message is not UTF-8",
        }
    }
}

struct Fine;
struct Blocked<const MOVE: usize, const ROW: usize>;

trait Verdict {
    /// The number of the move that was blocked, and the row where it was.
    const FAILURE: Option<(usize, usize)>;
}

impl Verdict for Fine {
    const FAILURE: Option<(usize, usize)> = None;
}

impl<const MOVE: usize, const ROW: usize> Verdict for Blocked<MOVE, ROW> {
    const FAILURE: Option<(usize, usize)> = Some((MOVE, ROW));
}

const fn prove<V: Verdict>() {
    if let Some((number, row)) = V::FAILURE {
        let mut text = Text::new();
        text.push_str("move ");
        text.push_number(number);
        text.push_str(" is blocked in row ");
        text.push_number(row);
        text.push_str(".");
        panic!("{}", text.as_str());
    }
}

// The checks start here. Leave the rest of the file as it is.

const _: () = prove::<Fine>();

fn main() {}

#[cfg(test)]
mod tests {
    // Compiles this file with some more code, and returns all the errors.
    use course::errors;

    #[test]
    fn the_error_has_both_numbers() {
        for (number, row) in [(7, 0), (12, 10), (1_000_305, 99)] {
            let code = format!("const _: () = prove::<Blocked<{number}, {row}>>();");
            let errors = errors(file!(), &code).expect("a false proof compiled");
            let text = format!("move {number} is blocked in row {row}.");
            assert!(errors.contains(&text), "expected `{text}` in:\n{errors}");
        }
    }
}
