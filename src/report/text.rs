//! A `String` for const evaluation.

/// Twice what the largest error needs, which is two full pictures of emoji.
const CAPACITY: usize = 12 * 1024;

/// Text that is built at compile time.
#[derive(Clone, Copy)]
pub struct Text {
    bytes: [u8; CAPACITY],
    len: usize,
}

impl Text {
    pub(crate) const fn new() -> Self {
        Self {
            bytes: [0; CAPACITY],
            len: 0,
        }
    }

    /// The text so far.
    pub const fn as_str(&self) -> &str {
        match core::str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        }
    }

    pub(crate) const fn say(&mut self, words: &str) -> &mut Self {
        let mut rest = words.as_bytes();
        while let [byte, tail @ ..] = rest {
            self.bytes[self.len] = *byte;
            self.len += 1;
            rest = tail;
        }
        self
    }

    /// Ends the line, without its trailing spaces.
    pub(crate) const fn line(&mut self) -> &mut Self {
        while self.len > 0 && self.bytes[self.len - 1] == b' ' {
            self.len -= 1;
        }
        self.say("\n")
    }

    /// Ends the line, and leaves an empty one.
    pub(crate) const fn paragraph(&mut self) -> &mut Self {
        self.line().line()
    }

    pub(crate) const fn spaces(&mut self, mut count: i64) -> &mut Self {
        while count > 0 {
            self.say(" ");
            count -= 1;
        }
        self
    }

    /// A number that is not negative, in decimal.
    pub(crate) const fn number(&mut self, number: i64) -> &mut Self {
        self.digits(number, 10)
    }

    /// A number at the right of a column of `width` characters.
    pub(crate) const fn aligned(&mut self, number: i64, width: i64) -> &mut Self {
        self.spaces(width - Self::width_of(number)).number(number)
    }

    /// `1 move`, or `3 moves`.
    pub(crate) const fn count(&mut self, number: i64, noun: &str) -> &mut Self {
        self.number(number)
            .say(" ")
            .say(noun)
            .say(if number == 1 { "" } else { "s" })
    }

    /// A character of the user's. Only visible ASCII is sure to be harmless in a terminal, so any
    /// other is written as an escape.
    pub(crate) const fn letter(&mut self, letter: char) -> &mut Self {
        if letter.is_ascii_graphic() {
            self.say(letter.encode_utf8(&mut [0; 4]))
        } else {
            self.say("\\u{").digits(letter as i64, 16).say("}")
        }
    }

    /// The names that are chosen, with commas between them; or `none`.
    pub(crate) const fn list(&mut self, names: &[&str], chosen: &[bool]) -> &mut Self {
        let (start, mut index) = (self.len, 0);
        while index < names.len() {
            if chosen[index] {
                self.say(if self.len > start { ", " } else { "" })
                    .say(names[index]);
            }
            index += 1;
        }
        self.say(if self.len > start { "" } else { "none" })
    }

    /// How many characters [`number`](Self::number) writes.
    pub(crate) const fn width_of(number: i64) -> i64 {
        if number < 10 {
            1
        } else {
            number.ilog10() as i64 + 1
        }
    }

    const fn digits(&mut self, number: i64, base: i64) -> &mut Self {
        if number >= base {
            self.digits(number / base, base);
        }
        self.letter(b"0123456789abcdef"[(number % base) as usize] as char)
    }
}
