//! A machine's table as a picture, in the languages of Graphviz and Mermaid.

use core::fmt::{self, Display, Formatter, Write};
use core::iter::{successors, zip};

use crate::game::graph::search::REFUSED;
use crate::game::graph::table::Layout;
use crate::game::names::{Names, StateView};

/// A picture of a game, from [`Machine::diagram`](super::Machine::diagram).
///
/// It has a node for each state that can be reached, an arrow for each move that is accepted, and a
/// dot that points to the start.
///
/// ```
/// use typewalk::game::*;
///
/// game! { moves Switch { Flip } states { Dark => [Flip], Lit => [] } }
/// impl Rule<Flip> for Dark {
///     type Next = Lit;
/// }
/// static LAMP: Machine<Switch> = Machine::of::<Dark>();
///
/// assert!(LAMP.diagram().dot().to_string().contains(r#"s0 -> s1 [label="Flip"]"#));
/// assert!(LAMP.diagram().mermaid().to_string().contains("s0 --> s1: Flip"));
/// ```
#[derive(Clone, Copy)]
#[must_use = "print its `dot()` or its `mermaid()`"]
pub struct GameDiagram {
    names: &'static Names,
    table: &'static [u16],
    layout: Layout,
    is_by_name: bool,
}

impl GameDiagram {
    pub(super) fn new(names: &'static Names, table: &'static [u16]) -> Self {
        Self {
            names,
            table,
            layout: Layout::of(names),
            is_by_name: false,
        }
    }

    /// A smaller picture, with one node for each state that `game!` declares, whatever its fields hold.
    /// It has an arrow wherever some value of the fields has one.
    pub fn by_name(self) -> Self {
        Self {
            is_by_name: true,
            ..self
        }
    }

    /// The picture as a Graphviz `digraph`. `dot -Tsvg` draws it.
    pub fn dot(self) -> impl Display {
        Source(self, Self::write_dot)
    }

    /// The picture as a Mermaid `stateDiagram-v2`. GitHub draws that in a Markdown code block.
    pub fn mermaid(self) -> impl Display {
        Source(self, Self::write_mermaid)
    }

    // A name could be a keyword of either language, so the nodes are `s0`, `s1` and so on, and names
    // only appear in labels. Inside Graphviz's quotes, no character of a Rust name is special.
    fn write_dot(self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "digraph {{\n    node [shape=box, style=rounded]")?;
        writeln!(
            f,
            "    start [shape=point]\n    start -> s{}",
            self.node_of(0)
        )?;
        for node in self.nodes() {
            write!(f, "    s{node} [label=\"")?;
            self.write_label(f, node)?;
            writeln!(f, "\"]")?;
            self.arrows(node, |step, to| {
                writeln!(f, "    s{node} -> s{to} [label=\"{step}\"]")
            })?;
        }
        f.write_str("}")
    }

    fn write_mermaid(self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("stateDiagram-v2")?;
        for node in self.nodes() {
            f.write_str("\n    state \"")?;
            self.write_label(&mut MermaidText(f), node)?;
            write!(f, "\" as s{node}")?;
        }
        write!(f, "\n    [*] --> s{}", self.node_of(0))?;
        self.nodes().try_for_each(|node| {
            self.arrows(node, |step, to| {
                write!(f, "\n    s{node} --> s{to}: ")?;
                MermaidText(f).write_str(step)
            })
        })
    }

    fn nodes(self) -> core::ops::Range<usize> {
        0..if self.is_by_name {
            self.names.states.len()
        } else {
            self.table.len() / self.layout.width
        }
    }

    fn row(self, state: usize) -> &'static [u16] {
        &self.table[state * self.layout.width..][..self.layout.width]
    }

    fn node_of(self, state: u16) -> usize {
        usize::from(if self.is_by_name {
            self.row(state.into())[0]
        } else {
            state
        })
    }

    fn write_label(self, out: &mut impl Write, node: usize) -> fmt::Result {
        if self.is_by_name {
            out.write_str(self.names.states[node].name)
        } else {
            write!(out, "{}", StateView::of_numbers(self.names, self.row(node)))
        }
    }

    /// Calls `draw` with the move and the end of each arrow out of a node.
    fn arrows(self, node: usize, mut draw: impl FnMut(&str, usize) -> fmt::Result) -> fmt::Result {
        let cells = if self.is_by_name {
            self.table
        } else {
            self.row(node)
        };
        let index = if self.is_by_name {
            node
        } else {
            cells[0].into()
        };
        let rows = cells
            .chunks(self.layout.width)
            .filter(|row| usize::from(row[0]) == index);
        for (&step, column) in zip(self.names.states[index].moves, self.layout.edges..) {
            let edges = rows
                .clone()
                .map(|row| row[column])
                .filter(|&edge| edge < REFUSED);
            let ends = edges.map(|edge| self.node_of(edge));
            // Each end once, with no allocator: the least, then the least above that, and so on.
            for end in successors(ends.clone().min(), |last| {
                ends.clone().filter(|it| it > last).min()
            }) {
                draw(self.names.moves[usize::from(step)], end)?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for GameDiagram {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_dot(f)
    }
}

/// A diagram, and the method that writes it in one language.
struct Source(
    GameDiagram,
    fn(GameDiagram, &mut Formatter<'_>) -> fmt::Result,
);

impl Display for Source {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        (self.1)(self.0, f)
    }
}

/// Writes a label for Mermaid, which would read `<…>` as HTML and `_…_` as Markdown.
struct MermaidText<'a, W>(&'a mut W);

impl<W: Write> Write for MermaidText<'_, W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|letter| match letter {
            '<' | '>' | '_' => write!(self.0, "#{};", u32::from(letter)),
            _ => self.0.write_char(letter),
        })
    }
}
