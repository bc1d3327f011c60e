//! The compiler's name for a type, taken apart.
//!
//! Rust does not promise a format for these names, so only `Debug` uses them. If the format changes,
//! `{:?}` gets uglier, and nothing else is affected.

use core::fmt::{Display, Formatter, Result};

use typenum::{B0, B1, UInt, UTerm};

use crate::padding::pad;

/// What [`core::any::type_name`] gives, such as `typenum::uint::UInt<typenum::uint::UTerm, typenum::bit::B1>`.
/// It prints without module paths, and with `typenum`'s numbers in decimal.
#[derive(Clone, Copy)]
pub struct TypeName {
    /// The text before the generic arguments.
    path: &'static str,
    /// The text between the angle brackets, if there are any.
    arguments: &'static str,
}

impl TypeName {
    pub fn of<T>() -> Self {
        Self::new(core::any::type_name::<T>())
    }

    fn new(text: &'static str) -> Self {
        let generic = text.strip_suffix('>').and_then(|text| text.split_once('<'));
        let (path, arguments) = generic.unwrap_or((text, ""));
        Self { path, arguments }
    }

    /// Whether it names the same struct or enum as `T`, whatever the generic arguments are.
    pub fn is<T>(self) -> bool {
        self.path == Self::of::<T>().path
    }

    /// The last segment of the path, such as `UInt`.
    pub fn name(self) -> &'static str {
        self.path.rsplit("::").next().unwrap_or(self.path)
    }

    pub fn arguments(self) -> impl Iterator<Item = Self> {
        let mut rest = self.arguments;
        core::iter::from_fn(move || {
            let (first, later) = rest.split_at(length_of_first(rest));
            rest = later.trim_start_matches([',', ' ']);
            (!first.is_empty()).then(|| Self::new(first))
        })
    }

    /// Its value, if it is one of `typenum`'s unsigned numbers.
    fn number(self) -> Option<u64> {
        if self.is::<UTerm>() || self.is::<B0>() {
            Some(0)
        } else if self.is::<B1>() {
            Some(1)
        } else if self.is::<UInt<(), ()>>() {
            let mut parts = self.arguments().map(Self::number);
            let (half, bit) = (parts.next()??, parts.next()??);
            half.checked_mul(2)?.checked_add(bit)
        } else {
            None
        }
    }
}

/// The length of the first of some generic arguments, which have commas between them.
fn length_of_first(arguments: &str) -> usize {
    let (mut rest, mut depth) = (arguments.as_bytes(), 0);
    loop {
        match rest {
            // A `char`, as in `UnknownLetter<'>'>`.
            [b'\'', _, b'\'', ..] => rest = &rest[2..],
            [b'<', ..] => depth += 1,
            [b'>', ..] => depth -= 1,
            [b',', ..] if depth == 0 => return arguments.len() - rest.len(),
            [] => return arguments.len(),
            _ => {}
        }
        rest = &rest[1..];
    }
}

impl Display for TypeName {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        if let Some(number) = self.number() {
            return number.fmt(f);
        }
        pad(f, |out| {
            out.write_str(self.name())?;
            let mut opening = "<";
            for argument in self.arguments() {
                write!(out, "{opening}{argument}")?;
                opening = ", ";
            }
            out.write_str(if self.arguments.is_empty() { "" } else { ">" })
        })
    }
}
