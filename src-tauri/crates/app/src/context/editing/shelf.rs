//! The list of packs. It includes the user's folders that do not load, so that they can be mended.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use muster_context::pack_files;
use serde::Serialize;
use ts_rs::TS;

use super::{CONTEXT, MANIFEST, PACKS, STARTS, invalid, is_pack_folder, pack_file_kind};
use crate::context::{Layer, PackInfo, PackList, Problem, ProfileInfo};
use crate::{App, Result};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct PackEntry {
    /// For one of the user's, its folder from the shelf's root. Otherwise its id.
    pub key: String,
    pub name: String,
    pub is_own: bool,
    /// `null` if it does not load.
    pub info: Option<PackInfo>,
    /// Of one of the user's: those on disk, and those that only have unsaved text.
    pub files: Vec<String>,
    /// The usual files that it lacks.
    pub addable: Vec<String>,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PackShelf {
    /// The editor's root for the user's packs.
    pub root: PathBuf,
    /// In the order of the text, and then those that do not load.
    pub packs: Vec<PackEntry>,
    pub profiles: Vec<ProfileInfo>,
    /// Those that concern none of the user's packs.
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PackText {
    pub name: String,
    pub text: String,
}

impl App {
    /// The packs of the global scope.
    pub fn pack_shelf(&self) -> PackShelf {
        let (root, mut own) = (self.context_user_folder(), self.own_pack_files());
        let PackList { packs, profiles, mut problems } = self.context_scanner().packs(None);
        let mut entries = Vec::new();
        let mut own_entry = |key: String, files: BTreeSet<String>, info: Option<PackInfo>| {
            let is_inside = |it: &mut Problem| Path::new(&it.path).starts_with(root.join(&key));
            let is_base = info.as_ref().is_some_and(|info| info.base);
            let is_addable =
                |name: &&str| !files.contains(*name) && (is_base || *name != "preamble.md");
            let addable = STARTS.iter().map(|it| it.0).filter(is_addable).map(Into::into).collect();
            let mut files = Vec::from_iter(files);
            files.sort_by_key(|name| rank(name));
            PackEntry {
                name: info.as_ref().map_or(&key[PACKS.len() + 1..], |info| &info.name).to_owned(),
                problems: problems.extract_if(.., is_inside).collect(),
                is_own: true,
                key,
                info,
                files,
                addable,
            }
        };
        for info in packs {
            let folder = info.folder.as_deref().filter(|_| info.layer == Layer::User);
            let key =
                folder.and_then(Path::file_name).map(|it| format!("{PACKS}/{}", it.display()));
            entries.push(match key.and_then(|key| own.remove_entry(&key)) {
                Some((key, files)) => own_entry(key, files, Some(info)),
                None => {
                    let (key, name) = (info.id.clone(), info.name.clone());
                    PackEntry { key, name, info: Some(info), ..PackEntry::default() }
                }
            });
        }
        entries.extend(own.into_iter().map(|(key, files)| own_entry(key, files, None)));
        PackShelf { root, packs: entries, profiles, problems }
    }

    /// The files of a pack of any layer, for reading.
    pub fn pack_texts(&self, id: &str) -> Result<Vec<PackText>> {
        let pack =
            self.loaded_pack(id).ok_or_else(|| invalid(format!("There is no pack {id}.")))?;
        let mut texts = pack_files::texts(&pack).map_err(|problem| invalid(problem.to_string()))?;
        texts.sort_by_key(|(name, _)| rank(name));
        Ok(texts.into_iter().map(|(name, text)| PackText { name, text }).collect())
    }

    pub(super) fn loaded_pack(&self, id: &str) -> Option<PackInfo> {
        self.context_scanner().packs(None).packs.into_iter().find(|pack| pack.id == id)
    }

    /// By folder. Unsaved text keeps a file listed after it has been deleted elsewhere.
    pub(super) fn own_pack_files(&self) -> BTreeMap<String, BTreeSet<String>> {
        let root = self.context_user_folder();
        let below = |folder: &str| -> Vec<String> {
            let entries = fs::read_dir(root.join(folder)).into_iter().flatten().flatten();
            entries
                .filter_map(|it| Some(format!("{folder}/{}", it.file_name().to_str()?)))
                .collect()
        };
        let mut folders = below(PACKS);
        folders.retain(|folder| is_pack_folder(folder) && root.join(folder).is_dir());
        let unsaved = self.unsaved_files().into_iter().filter(|file| file.root == root);
        let paths = folders.iter().flat_map(|it| below(it)).chain(unsaved.map(|file| file.path));
        let mut packs: BTreeMap<_, _> =
            folders.iter().map(|it| (it.clone(), BTreeSet::new())).collect();
        for path in paths.filter(|path| pack_file_kind(path).is_some()) {
            let Some((folder, name)) = path.rsplit_once('/') else { continue };
            packs.entry(folder.to_owned()).or_default().insert(name.to_owned());
        }
        packs
    }
}

/// The text comes first, and an expanded text is read in place of the plain one.
fn rank(name: &str) -> usize {
    let first = ["context.expanded.md", CONTEXT, MANIFEST];
    first.iter().position(|it| *it == name).unwrap_or(first.len())
}
