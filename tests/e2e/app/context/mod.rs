//! Context as the window follows and edits it.

mod editing;
mod live;

use std::fs;
use std::path::Path;

/// In one step, as an editor saves.
fn put(file: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    let draft = file.with_extension("tmp");
    fs::write(&draft, bytes).unwrap();
    fs::rename(draft, file).unwrap();
}
