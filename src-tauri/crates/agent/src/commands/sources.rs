//! Finding commands. The project's replace the user's, and those in the settings replace both.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;
use muster_files::{canonical, read_unicode};

use super::Command;
use crate::Host;
use crate::config::{Config, HOW_TO_TRUST};

/// A link could make the folder as large as the disk.
const MAX_ENTRIES: usize = 5000;

#[derive(Default)]
pub(super) struct Found {
    pub usable: BTreeMap<String, Command>,
    pub unusable: BTreeMap<String, String>,
    pub problems: Vec<String>,
}

pub(super) fn folder_in(base: &Path) -> PathBuf {
    base.join(".drover").join("commands")
}

pub(super) fn find(host: &Host, config: &Config) -> Found {
    let mut found = Found::default();
    let home = host.home.as_ref().and_then(|home| canonical(home).ok());
    if let Some(home) = &home {
        found.add_folder(&folder_in(home), None);
    }
    match (home.as_ref() == Some(&host.root), config.is_trusted) {
        (true, _) => {}
        (false, true) => found.add_folder(&folder_in(&host.root), Some(&host.root)),
        (false, false) => found.withhold(&host.root),
    }
    for (name, (source, fields)) in &config.commands {
        let place = format!("{}: commands.{name}", source.display());
        found.add(name, &place, Command::from_setting(name, fields, source));
    }
    for command in found.usable.values_mut() {
        command.model = command.model.as_deref().map(|name| config.model_named(name));
    }
    found
}

impl Found {
    /// No link is followed out of `boundary`.
    fn add_folder(&mut self, folder: &Path, boundary: Option<&Path>) {
        let is_outside = |path: &Path| {
            boundary.is_some_and(|root| canonical(path).is_ok_and(|path| !path.starts_with(root)))
        };
        if is_outside(folder) {
            return self.problems.push(format!("{} leads out of the project", folder.display()));
        }
        let mut sources = HashMap::new();
        for path in self.files(folder, boundary.is_none()) {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let command = match is_outside(&path) {
                true => Err("it leads out of the project".into()),
                false => read(&stem, &path),
            };
            if let Ok(Command { name, .. }) = &command
                && let Some(earlier) = sources.insert(name.clone(), path.clone())
            {
                let (earlier, path) = (earlier.display(), path.display());
                self.problems
                    .push(format!("{earlier}: /{name} is also defined by {path}, which wins"));
            }
            self.add(&stem, &path.display().to_string(), command);
        }
    }

    fn files(&mut self, folder: &Path, follows_links: bool) -> Vec<PathBuf> {
        let mut files = Vec::new();
        if !folder.is_dir() {
            return files;
        }
        let mut walk = WalkBuilder::new(folder);
        walk.standard_filters(false).hidden(true).follow_links(follows_links);
        for (count, entry) in walk.sort_by_file_name(Ord::cmp).build().enumerate() {
            match entry.map(ignore::DirEntry::into_path) {
                _ if count == MAX_ENTRIES => {
                    let folder = folder.display();
                    self.problems.push(format!("{folder}: only {count} entries were searched"));
                    break;
                }
                Ok(path) if is_markdown(&path) => files.push(path),
                Ok(_) => {}
                Err(error) => self.problems.push(error.to_string()),
            }
        }
        files
    }

    /// A broken command hides the one that it would replace, which would do something else.
    fn add(&mut self, name: &str, place: &str, command: Result<Command, String>) {
        match command {
            Ok(command) => drop(self.usable.insert(command.name.clone(), command)),
            Err(cause) => {
                self.usable.remove(name);
                self.unusable.insert(name.into(), format!("{place}: {cause}"));
                self.problems.push(format!("{place}: {cause}"));
            }
        }
    }

    /// They are read only for their names, so that typing one says why it is off.
    fn withhold(&mut self, root: &Path) {
        let (mut theirs, folder) = (Self::default(), folder_in(root));
        theirs.add_folder(&folder, Some(root));
        let names: Vec<_> = theirs.usable.into_keys().chain(theirs.unusable.into_keys()).collect();
        if !names.is_empty() {
            let folder = folder.display();
            self.problems.push(format!("The commands in {folder} are off {HOW_TO_TRUST}"));
        }
        for name in names {
            let reason = format!("/{name} comes from the project, and is off {HOW_TO_TRUST}");
            self.unusable.entry(name).or_insert(reason);
        }
    }
}

fn is_markdown(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("md")) && !path.is_dir()
}

fn read(stem: &str, path: &Path) -> Result<Command, String> {
    let text = read_unicode(path).map_err(|cause| format!("the file {cause}"))?;
    if text.looks_binary() {
        return Err("the file is not text".into());
    }
    Command::from_file(stem, &text.with_plain_endings(), path)
}
