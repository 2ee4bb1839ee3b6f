//! Builds the UI when it is missing or stale. `cargo install` runs nothing else that could.

#[path = "crates/xtask/src/npm.rs"]
mod npm;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

fn main() {
    let package = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets this"));
    match build_ui(package.parent().expect("the package is inside the repository")) {
        Ok(()) => tauri_build::build(),
        Err(error) => println!("cargo::error={error}"),
    }
}

fn build_ui(repository: &Path) -> Result<(), String> {
    let ui = repository.join("ui");
    let page = ui.join("dist/index.html");
    let is_source = |path: &PathBuf| !path.ends_with("node_modules") && !path.ends_with("dist");
    let mut sources: Vec<PathBuf> = children(&ui).filter(is_source).collect();
    sources.extend(["locales", "themes", "icons"].map(|name| repository.join(name)));
    sources.retain(|path| path.exists());
    for path in sources.iter().chain([&page]) {
        println!("cargo::rerun-if-changed={}", path.display());
    }

    let newest = sources.iter().filter_map(|path| newest_change(path)).max();
    let newest = newest.ok_or_else(|| format!("{} is missing", ui.display()))?;
    if npm::modified(&page) >= Some(newest) {
        return Ok(());
    }
    npm::install_if_needed(&ui)?;
    npm::run(&ui, &["run", "build"])?;
    // The page takes the date of its sources. With today's, Cargo would run this script again,
    // and an edit made during the build would go unseen.
    let dated = File::options().write(true).open(&page).and_then(|page| page.set_modified(newest));
    dated.map_err(|error| format!("{}: {error}", page.display()))
}

/// Folders count too, since that is how a deleted file shows.
fn newest_change(path: &Path) -> Option<SystemTime> {
    children(path).filter_map(|child| newest_change(&child)).max().max(npm::modified(path))
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
