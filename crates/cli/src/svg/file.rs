//! Saves a picture, without overwriting any file that is not a picture.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::error::Error;
use crate::input::is_stdin;

/// How much of a file to read to find its `<svg>` tag. An editor may put declarations and comments
/// before the tag.
const OPENING_BYTES: u64 = 64 << 10;

/// Writes `picture`, which was drawn from the file `source`, to `path`.
pub fn save(path: &Path, source: &Path, picture: &str) -> Result<(), Error> {
    let refuse = |cause: &str| {
        Error::new(
            format!("cannot write {}: {cause}", path.display()),
            "give `--svg` the path of a new file or an old picture, in a folder that exists",
        )
    };
    let failed = |error: io::Error| refuse(&error.to_string());
    if is_stdin(path) {
        return Err(refuse("standard output is already used for the answer"));
    }
    if !path.is_file() {
        // A pipe, a device or a dangling link has no content to lose, and a rename would replace
        // it. So write to it directly.
        let written = match path.symlink_metadata() {
            Ok(_) => fs::write(path, picture),
            Err(_) => write_whole(path, picture),
        };
        return written.map_err(failed);
    }
    let target = fs::canonicalize(path).map_err(failed)?;
    if fs::canonicalize(source).is_ok_and(|source| source == target) {
        return Err(refuse("it is the input"));
    }
    if !may_replace(&target).map_err(failed)? {
        return Err(refuse("it exists, and is not an SVG picture"));
    }
    write_whole(&target, picture).map_err(failed)
}

/// Whether the file is empty, or XML whose first element is `svg`.
fn may_replace(path: &Path) -> io::Result<bool> {
    // Opening it for writing too makes a read-only file an error, which a rename would not.
    let file = File::options().read(true).write(true).open(path)?;
    let mut opening = Vec::new();
    file.take(OPENING_BYTES).read_to_end(&mut opening)?;
    let text = String::from_utf8_lossy(&opening);
    let tags = text
        .trim_start_matches('\u{feff}')
        .trim_start()
        .strip_prefix('<');
    let element = tags.and_then(|tags| tags.split('<').find(|tag| !tag.starts_with(['?', '!'])));
    let name = element.and_then(|tag| tag.split([' ', '\t', '\r', '\n', '/', '>']).next());
    Ok(opening.is_empty() || name == Some("svg"))
}

/// Writes a file beside `path` and renames it, so that a failure leaves `path` as it was.
fn write_whole(path: &Path, picture: &str) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // The usual temporary file is private to its owner, but a picture is for others to see.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(picture.as_bytes())?;
    if let Ok(old) = path.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}
