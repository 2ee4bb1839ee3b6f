//! Which files the editor may touch. Every path from a front end passes through here.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use muster_files::{canonical, read_file};
use muster_saipen::format::state::State;
use muster_saipen::grade::NEWEST_MAJOR;
use muster_saipen::journal::inside;
use muster_saipen::workspace::STATE_PATH;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::context::editing::pack_file_kind;
use crate::{ApiError, App, ErrorCode, Result};

/// How Reader mode shows a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum FileKind {
    State,
    Board,
    Log,
    Markdown,
    Json,
    /// Only in a pack.
    Yaml,
}

impl FileKind {
    /// `None` for a file that the editor does not open.
    pub(super) fn of(path: &str) -> Option<Self> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let is_protocol = folder.split('/').any(|part| matches!(part, ".saipen" | ".saitranslate"))
            || folder.starts_with("extensions/subs/");
        let is_sealed = folder.ends_with("/logs") && name.starts_with("LOG-");
        match (name.rsplit_once('.')?.1.to_ascii_lowercase().as_str(), name) {
            ("json", _) => Some(Self::Json),
            ("md", "STATE.md") if is_protocol => Some(Self::State),
            ("md", "BOARD.md") if is_protocol => Some(Self::Board),
            ("md", _) if is_protocol && (is_sealed || name == "LOG.md") => Some(Self::Log),
            ("md", _) => Some(Self::Markdown),
            _ => None,
        }
    }
}

/// A file that the editor may open. It need not exist.
pub(super) struct Place {
    pub root: PathBuf,
    /// As it was asked for.
    pub path: String,
    /// From the root, with links resolved.
    pub target: String,
    pub real: PathBuf,
    pub kind: FileKind,
    /// It is in one of the user's packs, and in no project.
    pub is_in_pack: bool,
}

impl App {
    pub(super) fn place(&self, root: &Path, path: &str) -> Result<Place> {
        if root == self.context_user_folder() {
            return Place::in_pack(root, path);
        }
        Place::find(&self.project_folder(root)?, path)
    }
}

impl Place {
    pub fn find(root: &Path, path: &str) -> Result<Self> {
        let refused = |why: &str| ApiError::new(ErrorCode::FileRefused, format!("{path} {why}"));
        let real = inside(root, path).map_err(|_| {
            let is_dangling = root.join(path).is_symlink() && !root.join(path).exists();
            let is_ours = || inside(root, path.rsplit_once('/').map_or("_", |it| it.0)).is_ok();
            refused(if is_dangling && is_ours() {
                "is a link to a file that does not exist"
            } else {
                "leads out of the project, or into .git"
            })
        })?;
        let kind = FileKind::of(path).ok_or_else(|| refused("is not a .md or .json file"))?;
        let target = (real.strip_prefix(root).ok().and_then(Path::to_str))
            .map(|target| target.replace(MAIN_SEPARATOR, "/"))
            .filter(|target| FileKind::of(target).is_some())
            .ok_or_else(|| refused("is a link to something other than a .md or .json file"))?;
        Ok(Self {
            root: root.to_owned(),
            path: path.to_owned(),
            target,
            real,
            kind,
            is_in_pack: false,
        })
    }

    /// Links are followed, since the user's own folder may belong to a dotfile manager.
    fn in_pack(root: &Path, path: &str) -> Result<Self> {
        let kind = pack_file_kind(path).ok_or_else(|| {
            ApiError::new(ErrorCode::FileRefused, format!("{path} is not a file of a pack"))
        })?;
        let real = canonical(&root.join(path)).unwrap_or_else(|_| root.join(path));
        let (root, path) = (root.to_owned(), path.to_owned());
        Ok(Self { root, target: path.clone(), path, real, kind, is_in_pack: true })
    }

    pub fn read_only(&self) -> Option<String> {
        let state = read_file(&self.root.join(STATE_PATH)).ok();
        let protocol = state.and_then(|file| State::parse(&file.text).major_version());
        if let Some(version) = protocol.filter(|version| *version > NEWEST_MAJOR) {
            Some(format!(
                "This project uses SAIPEN {version}. Muster writes up to version {NEWEST_MAJOR}."
            ))
        } else if is_journal(&self.path) || is_journal(&self.target) {
            Some("This is a journal record. Only recovery may change it.".to_owned())
        } else {
            let is_locked = self.real.metadata().is_ok_and(|found| found.permissions().readonly());
            is_locked.then(|| format!("{} is marked read-only.", self.target))
        }
    }
}

/// Also that of a nested project, and in any case, since some disks ignore it.
pub(super) fn is_journal(path: &str) -> bool {
    let path = format!("/{}", path.to_lowercase());
    ["/.saipen/recovery/", "/.saipen/locks/"].iter().any(|folder| path.contains(folder))
}
