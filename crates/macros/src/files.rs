//! Finds the file that a macro names.

use std::path::{Path, PathBuf};

use syn::{Error, LitStr, Result};

/// The full path of the file or folder that `literal` names.
///
/// A path is relative to the folder of the user's `Cargo.toml`. trybuild compiles each test inside
/// a temporary crate, so this also tries the nearest `Cargo.toml` above the source file.
pub fn locate(literal: &LitStr) -> Result<PathBuf> {
    let written = literal.value();
    let manifest = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(".".into()));
    let mut folders = Vec::from_iter(std::path::absolute(manifest));
    folders.extend(crate_around(literal.span().unwrap()));
    folders.dedup();

    let mut paths = folders.iter().map(|folder| folder.join(&written));
    paths.find(|path| path.exists()).ok_or_else(|| {
        let tried = folders.iter().map(|folder| format!("{folder:?}"));
        let tried = Vec::from_iter(tried).join(" or ");
        let help = "help: a path starts from the folder of your Cargo.toml";
        let message = format!("cannot find {written:?} from {tried}\n{help}");
        Error::new(literal.span(), message)
    })
}

/// The nearest folder with a `Cargo.toml` above the source file that holds `span`.
#[allow(clippy::incompatible_msrv, reason = "`NoLocalFile` is the fallback")]
#[allow(unstable_name_collisions, reason = "the fallback needs the same name")]
fn crate_around(span: proc_macro::Span) -> Option<PathBuf> {
    let file = std::path::absolute(span.local_file()?).ok()?;
    let has_manifest = |folder: &&Path| folder.join("Cargo.toml").is_file();
    file.ancestors().find(has_manifest).map(Path::to_path_buf)
}

/// A fallback for compilers before Rust 1.88, which lack `Span::local_file`. Newer compilers prefer
/// that inherent method to this one.
#[allow(dead_code, reason = "only an older compiler calls it")]
trait NoLocalFile {
    fn local_file(&self) -> Option<PathBuf> {
        None
    }
}

impl NoLocalFile for proc_macro::Span {}
