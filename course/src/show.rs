//! Prints a type as the value that it stands for.

use std::any::type_name;
use std::fmt::{self, Display};

/// The name of `T` without paths, and with numbers, lists and grids spelled out.
pub fn show<T>() -> String {
    shorten(type_name::<T>())
}

pub(crate) fn shorten(mut name: &str) -> String {
    let term = Term::parse(&mut name);
    term.picture().unwrap_or_else(|| term.to_string())
}

/// A type and its arguments. A tuple has no name.
struct Term<'a> {
    name: &'a str,
    arguments: Vec<Term<'a>>,
}

impl<'a> Term<'a> {
    /// Takes one type off the front of `text`.
    fn parse(text: &mut &'a str) -> Self {
        let end = text.find(['<', '(', ',', ')', '>']).unwrap_or(text.len());
        let (path, rest) = text.split_at(end);
        *text = rest;

        let mut arguments = Vec::new();
        if text.starts_with(['<', '(']) {
            while let Some(rest) = text.strip_prefix(['<', '(', ',']) {
                *text = rest;
                arguments.push(Term::parse(text));
            }
            *text = text.strip_prefix([')', '>']).unwrap_or(text);
        }
        let name = path.rsplit("::").next().unwrap_or(path).trim();
        Term { name, arguments }
    }

    fn number(&self) -> Option<u128> {
        match (self.name, &self.arguments[..]) {
            ("Zero" | "UTerm", []) => Some(0),
            ("Next", [previous]) => Some(previous.number()? + 1),
            ("UInt", [high, bit]) => match (high.number()?.checked_mul(2)?, bit.name) {
                // A type with a leading zero is not typenum's type for that
                // number.
                (even @ 1.., "B0") => Some(even),
                (even, "B1") => Some(even + 1),
                _ => None,
            },
            _ => None,
        }
    }

    fn items(&self) -> Option<Vec<&Self>> {
        match (self.name, &self.arguments[..]) {
            ("Nil", []) => Some(Vec::new()),
            ("Cons", [head, tail]) => Some([vec![head], tail.items()?].concat()),
            _ => None,
        }
    }

    fn picture(&self) -> Option<String> {
        self.spell("\n", |row| row.spell(" ", Term::symbol))
    }

    /// Joins the texts of a list's items, if it has items and each has a text.
    fn spell(&self, separator: &str, text: impl Fn(&Self) -> Option<String>) -> Option<String> {
        let texts: Vec<_> = self.items()?.into_iter().map(text).collect::<Option<_>>()?;
        (!texts.is_empty()).then(|| texts.join(separator))
    }

    fn symbol(&self) -> Option<String> {
        let symbol = match self.name {
            "Tree" => "#",
            "Alley" => ".",
            "Santa" => "S",
            "Cookie" => "*",
            _ => return None,
        };
        Some(symbol.into())
    }
}

impl Display for Term<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(number) = self.number() {
            return write!(f, "{number}");
        }
        if let Some(items) = self.items() {
            return write!(f, "[{}]", joined(items));
        }
        match (self.name, &self.arguments[..]) {
            (name, []) | (name @ "Todo", _) => write!(f, "{name}"),
            ("", arguments) => write!(f, "({})", joined(arguments)),
            (name, arguments) => write!(f, "{name}<{}>", joined(arguments)),
        }
    }
}

fn joined(terms: impl IntoIterator<Item: Display>) -> String {
    let texts: Vec<_> = terms.into_iter().map(|term| term.to_string()).collect();
    texts.join(", ")
}

#[cfg(test)]
mod tests {
    use typenum::{B0, U200, UInt, UTerm};

    use crate::prelude::*;

    #[test]
    fn numbers_lists_and_grids_are_spelled_out() {
        assert_eq!(
            show::<(N2, list![U200, True, Nil])>(),
            "(2, [200, True, []])"
        );
        assert_eq!(show::<grid![[# S] [. *]]>(), "# S\n. *");
    }

    #[test]
    fn a_malformed_value_is_shown_as_it_is() {
        assert_eq!(show::<Cons<Next<()>, u8>>(), "Cons<Next<()>, u8>");
        assert_eq!(show::<UInt<UTerm, B0>>(), "UInt<0, B0>");
    }
}
