//! The tools that word an error at compile time: a text buffer, types read back as values, and a
//! window on a map.
//!
//! All of it is `const fn`, and none of it knows a rule. It only reads what the trait solver found.
//! A `const fn` has no `for`, no closures and no `format!`, which is why the style is so plain.

mod dots;
mod grid_view;
mod spelling;
mod text;
mod window;

pub use dots::{Dots, PathView};
pub use grid_view::GridView;
pub use spelling::Spelling;
pub use text::Text;
pub use window::{Span, Window, is_at};
