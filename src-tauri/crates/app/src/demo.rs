//! A small fleet to look at before any real project has been found.

use std::path::Path;
use std::{fs, io};

use include_dir::{Dir, DirEntry, include_dir};
use jiff::{SignedDuration, Timestamp};

use crate::{ApiError, App, Result, Settings};

/// Each project keeps its files in `saipen/`, without the dot, so that a scan of Muster's own
/// source finds nothing. `{utc-90}` and `{log-90}` stand for ninety minutes ago.
static DEMO: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/demo");

impl App {
    /// Unpacks the demo into the data folder, keeping any project already there, and scans it.
    pub fn open_demo(&self) -> Result<Settings> {
        let folder = self.surroundings().data_dir.join("demo");
        for project in DEMO.dirs() {
            let target = folder.join(project.path()).join(muster_saipen::workspace::FOLDER);
            if let Some(files) = project.dirs().next().filter(|_| !target.exists()) {
                unpack(files, &target, self.surroundings().now())
                    .map_err(|error| ApiError::cannot_write(&target, &error))?;
            }
        }
        self.add_roots(&[folder])
    }
}

fn unpack(source: &Dir<'_>, target: &Path, now: Timestamp) -> io::Result<()> {
    fs::create_dir_all(target)?;
    for entry in source.entries() {
        let path = target.join(entry.path().file_name().unwrap_or_default());
        match entry {
            DirEntry::Dir(folder) => unpack(folder, &path, now)?,
            DirEntry::File(file) => {
                fs::write(path, with_times(&String::from_utf8_lossy(file.contents()), now))?
            }
        }
    }
    Ok(())
}

fn with_times(template: &str, now: Timestamp) -> String {
    let time_of = |placeholder: &str| {
        let (form, minutes) = placeholder.split_once('-')?;
        let time = now.checked_sub(SignedDuration::from_mins(minutes.parse().ok()?)).ok()?;
        Some(
            time.strftime(if form == "log" { "%d.%m.%y %H:%M" } else { "%Y-%m-%dT%H:%M:%SZ" })
                .to_string(),
        )
    };
    // Every second piece stood between braces.
    let pieces = template.split(['{', '}']).enumerate();
    pieces
        .map(|(index, piece)| {
            time_of(piece).filter(|_| index % 2 == 1).unwrap_or_else(|| piece.to_owned())
        })
        .collect()
}
