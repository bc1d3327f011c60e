//! Classifies each line of a mission, to separate the mission from its titles, notes and output.
//!
//! ```text
//! Sample input              a title
//!
//! Plateau: 5 5              a label and its value
//! 1 2 N  // the scout       a value and a comment
//! LMLM
//!
//! Expected output:          a heading, and what it heads
//! 0 1 S
//! ```

use super::fields::{self, is_gap};
use super::settings::{self, Setting};
use crate::error::Fault;
use crate::notes::Page;
use crate::text::{self, is_padding};

/// A heading that contains one of these words starts the expected output.
const OUTPUT_WORDS: [&str; 7] = [
    "output", "outputs", "result", "results", "expected", "answer", "final",
];

/// A line, split into its parts. Each part is trimmed, and may be empty.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The label and the value together, without the comment.
    pub text: &'a str,
    /// The text before a colon, unless it names a setting.
    pub label: &'a str,
    pub value: &'a str,
    comment: &'a str,
}

impl<'a> Line<'a> {
    pub fn new(written: &'a str) -> Self {
        let (text, comment) = split_comment(trim(written));
        let text = trim(text);
        let has_label = text.starts_with(char::is_alphabetic) && !settings::is_named(text);
        let (label, value) = match text.split_once(':') {
            Some((label, value)) if has_label => (trim(label), trim(value)),
            _ => (&text[..0], text),
        };
        Line {
            text,
            label,
            value,
            comment,
        }
    }

    /// Whether this line is a heading such as `Output:`. A comment counts too, if it ends in one of
    /// the `OUTPUT_WORDS` and has no digits.
    pub fn heads_output(&self) -> bool {
        let is_output = |word: &str| OUTPUT_WORDS.iter().any(|it| it.eq_ignore_ascii_case(word));
        if self.text.is_empty() {
            let has_digit = self.comment.contains(|c: char| c.is_ascii_digit());
            return !has_digit && words(self.comment).last().is_some_and(is_output);
        }
        let heading = if self.label.is_empty() {
            self.value
        } else {
            self.label
        };
        !starts_like_a_pose(heading) && words(heading).any(is_output) && !self.gives_commands()
    }

    /// Whether the line is meant as a pose. `Obstacle: 2 2` is more likely a setting with a typo.
    pub fn is_pose(&self) -> bool {
        let has_heading = self.value.contains(char::is_alphabetic);
        starts_like_a_pose(self.value) && (self.label.is_empty() || has_heading)
    }

    pub fn is_labelled_as_landing(&self) -> bool {
        words(self.label).any(|word| word.eq_ignore_ascii_case("landing"))
    }

    /// The setting that the line names and its value, or `None` if the line can be commands.
    ///
    /// Any character can be a command, so a setting with a typo in its name has to be caught here.
    pub fn setting(&self) -> Result<Option<(Setting, &'a str)>, Fault<'a>> {
        match settings::split(self.text) {
            Err(_) if self.may_be_commands() => Ok(None),
            setting => setting.map(Some),
        }
    }

    /// Whether the value can be commands. A label followed by a word or by numbers is more likely
    /// a setting with a typo in its name.
    fn may_be_commands(&self) -> bool {
        let is_prose = has_word(self.value) || settings::is_like_one(self.value);
        let is_numbers = starts_like_a_pose(self.value);
        !self.value.contains(':') && (self.label.is_empty() || !(is_prose || is_numbers))
    }

    /// The value without its pose, if it has one.
    fn script(&self) -> &'a str {
        fields::split_pose(self.value).map_or(self.value, |(_, rest)| trim(rest))
    }

    /// Whether the line holds a rover's commands, and none of them is an unknown letter.
    fn gives_commands(&self) -> bool {
        let script = self.script();
        !script.is_empty() && script.chars().all(|c| is_command(c) || is_padding(c))
    }

    /// Whether the line is a corner, a pose, commands or a setting, allowing for a typo.
    fn is_like_a_mission(&self) -> bool {
        let numbers = self.value.split(|c: char| !c.is_ascii_digit());
        let has_two_numbers = numbers.filter(|run| !run.is_empty()).nth(1).is_some();
        (starts_like_a_pose(self.value) && has_two_numbers)
            || self.gives_commands()
            || settings::is_like_one(self.value)
    }
}

/// The lines from the corner to the last rover's commands.
pub fn body<'a>(page: &Page<'a>) -> Option<&'a str> {
    let mut above = Above::Title;
    let own_lines = text::lines(page.text).filter(|written| {
        let line = Line::new(written);
        if line.heads_output() && above != Above::Title {
            above = Above::Output;
            return false;
        }
        if page.is_empty(written) || line.text.is_empty() {
            if above == Above::Mission {
                above = Above::Gap;
            }
            return false;
        }
        let is_own = match above {
            Above::Title => line.is_like_a_mission() || is_number(line.text),
            Above::Mission => !is_rule(line.text),
            Above::Pose => true,
            Above::Gap => line.is_like_a_mission() || !(has_word(line.text) || is_rule(line.text)),
            // Poses are the output, but commands would be another mission.
            Above::Output => {
                let script = line.script();
                (script.contains(is_command) && !has_word(script)) || settings::is_named(line.text)
            }
        };
        if is_own {
            let is_bare_pose = line.is_pose() && line.script().is_empty();
            let still_waits =
                above == Above::Pose && (line.value.is_empty() || settings::is_named(line.text));
            above = if is_bare_pose || still_waits {
                Above::Pose
            } else {
                Above::Mission
            };
        }
        is_own
    });
    page.body(own_lines)
}

/// What came before the current line.
#[derive(Clone, Copy, PartialEq)]
enum Above {
    /// Only titles, as the mission has not started yet.
    Title,
    /// A line of the mission, with no empty line since.
    Mission,
    /// A pose that has no commands yet. Any text can follow it, since unknown commands are allowed.
    Pose,
    /// An empty line or a comment below the mission.
    Gap,
    /// The heading of the output.
    Output,
}

/// A signed number counts too, so that `-1 2 N` is refused and not run as commands.
fn starts_like_a_pose(value: &str) -> bool {
    matches!(
        value.as_bytes(),
        [b'0'..=b'9' | b'(' | b'[', ..] | [b'-' | b'+', b'0'..=b'9', ..]
    )
}

/// Whether `text` has two different letters that are not commands, which one typo cannot explain.
fn has_word(text: &str) -> bool {
    let mut others = text
        .chars()
        .filter(|&c| c.is_alphabetic() && !is_command(c));
    others
        .next()
        .is_some_and(|first| others.any(|c| c != first))
}

fn is_command(c: char) -> bool {
    "FMBLR".contains(c.to_ascii_uppercase())
}

fn is_number(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || is_gap(c))
}

fn is_rule(text: &str) -> bool {
    text.len() > 2 && text.trim_matches(['-', '=', '*', '_']).is_empty()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|c: char| !c.is_alphabetic());
    runs.filter(|run| !run.is_empty())
}

fn trim(text: &str) -> &str {
    let text = text.trim_start_matches(is_padding);
    text.trim_end_matches(is_padding)
}

/// Splits `line` where a comment starts. Within a script `#` and `/` are unknown commands, so they
/// start a comment only with a gap on one side. The `#` of `Rover #1` does not start one.
fn split_comment(line: &str) -> (&str, &str) {
    let starts_comment = |&at: &usize| {
        let (before, rest) = line.split_at(at);
        let is_numbering = |after: &&str| after.starts_with(|c: char| c.is_ascii_digit());
        let after_hash = rest
            .strip_prefix('#')
            .filter(|after| at == 0 || !is_numbering(after));
        after_hash.or(rest.strip_prefix("//")).is_some_and(|after| {
            at == 0 || before.ends_with(is_padding) || after.starts_with(char::is_whitespace)
        })
    };
    let mut marks = line.match_indices(['#', '/']).map(|(at, _)| at);
    line.split_at(marks.find(starts_comment).unwrap_or(line.len()))
}
