//! Choosing what the fleet holds: scan roots, pins and hidden projects.

use std::path::{Path, PathBuf};

use muster_files::same_path;

use crate::{ApiError, App, ErrorCode, Navigation, NoticeKind, Result, Settings, View};

impl App {
    /// Keeps the roots already in force, the default ones included.
    pub fn add_roots(&self, paths: &[PathBuf]) -> Result<Settings> {
        let folders =
            paths.iter().map(|path| self.existing_folder(path)).collect::<Result<Vec<_>>>()?;
        let settings = self.edit_settings(|settings| {
            let mut roots = (settings.scan_roots.take()).unwrap_or_else(|| {
                Settings::default().scan_options(self.surroundings()).roots.resolve()
            });
            for folder in &folders {
                set_member(&mut roots, folder, true);
            }
            settings.scan_roots = Some(roots);
        })?;
        // A root that was there already may hold something new.
        self.0.fleet.get().inspect(|fleet| fleet.rescan());
        Ok(settings)
    }

    /// Makes sure that each path is scanned, and selects the project that the last belongs to.
    /// A path that cannot be opened is also shown as a notice, since the caller may have no terminal.
    pub fn open_paths(&self, paths: &[PathBuf]) -> Result<()> {
        let outcomes: Vec<_> = paths.iter().map(|path| self.open_path(path)).collect();
        for error in outcomes.iter().filter_map(|outcome| outcome.as_ref().err()) {
            self.notify(NoticeKind::OpenFailed, error.message.clone());
        }
        outcomes.into_iter().collect()
    }

    fn open_path(&self, path: &Path) -> Result<()> {
        let path = self.surroundings().expand(path);
        let root = self.project_root(&path).ok();
        // A folder of projects may itself lie inside one, so a folder is always scanned as given.
        let is_own_folder = |root: &PathBuf| {
            !path.is_dir()
                || path.ends_with(muster_saipen::workspace::FOLDER)
                || muster_files::canonical(&path).is_ok_and(|path| path == *root)
        };
        let mut wanted: Vec<_> =
            root.iter().filter(|root| !self.fleet().contains(root)).cloned().collect();
        if !root.as_ref().is_some_and(is_own_folder) {
            wanted.push(path.clone());
        }
        if !wanted.is_empty() {
            self.add_roots(&wanted)?;
        }
        self.navigate(Navigation { view: View::Projects, root, run: None });
        Ok(())
    }

    pub fn set_pinned(&self, root: &Path, pinned: bool) -> Result<Settings> {
        self.edit_settings(|settings| set_member(&mut settings.pinned_roots, root, pinned))
    }

    pub fn set_hidden(&self, root: &Path, hidden: bool) -> Result<Settings> {
        self.edit_settings(|settings| set_member(&mut settings.hidden_roots, root, hidden))
    }

    pub(crate) fn existing_folder(&self, typed: &Path) -> Result<PathBuf> {
        let refuse = |cause: &str| {
            ApiError::new(ErrorCode::NoSuchFolder, format!("{} {cause}", typed.display()))
        };
        let path = self.surroundings().expand(typed);
        if path.is_relative() {
            return Err(refuse("is not a full path"));
        }
        match muster_files::canonical(&path) {
            Ok(folder) if folder.to_str().is_none() => Err(refuse("is not a valid Unicode path")),
            Ok(folder) if folder.is_dir() => Ok(folder),
            Ok(_) => Err(refuse("is a file, not a folder")),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {
                Err(refuse("does not exist"))
            }
            Err(error) => Err(refuse(&format!("cannot be opened: {error}"))),
        }
    }
}

fn set_member(paths: &mut Vec<PathBuf>, path: &Path, wanted: bool) {
    if !wanted {
        paths.retain(|other| !same_path(other, path));
    } else if !paths.iter().any(|other| same_path(other, path)) {
        paths.push(path.to_owned());
    }
}
