//! Making, saving and deleting the user's packs. Nothing here writes over what it has not seen.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use muster_context::pack_files;
use muster_files::{Text, read_bytes, replace};

use super::{CONTEXT, MANIFEST, PACKS, PackText, STARTS, invalid, is_pack_folder, pack_file_kind};
use crate::context::Layer;
use crate::{ApiError, App, Code, Result};

const MAX_ID_LENGTH: usize = 64;

impl App {
    /// Gives the new pack's folder.
    pub fn create_pack(&self, id: &str, name: &str) -> Result<String> {
        check_id(id).map_err(invalid)?;
        if let Some(pack) = self.loaded_pack(id) {
            let hint = if pack.layer == Layer::User { "" } else { " To override it, copy it." };
            return Err(invalid(format!("The pack {} already has the id {id}.{hint}", pack.name)));
        }
        let name = Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or(id);
        let manifest = format!(
            "id: {}\nname: {}\ndescription: \"\"\n# A heavier pack comes first.\nweight: 0\n",
            quoted(id),
            quoted(name),
        );
        self.add_pack(id, &[text(CONTEXT, String::new()), text(MANIFEST, manifest)])
    }

    /// Copies a built-in or shared pack to the user's layer, where it takes that pack's place.
    pub fn copy_pack(&self, id: &str) -> Result<String> {
        let mut texts = self.pack_texts(id)?;
        let identity = |it: &PackText| pack_files::check(&it.name, &it.text).ok().flatten();
        // A copy of a pack that adds to another would add the same text again.
        if texts.iter().find_map(identity).is_some_and(|it| it.additive) {
            let manifest = format!("id: {}\nadditive: true\n", quoted(id));
            texts = vec![text(CONTEXT, String::new()), text(MANIFEST, manifest)];
        }
        self.add_pack(&id.replace(['/', '\\', ':'], "-"), &texts)
    }

    /// Adds one of the usual files to one of the user's packs.
    pub fn add_pack_file(&self, path: &str) -> Result<()> {
        let name = path.rsplit('/').next().filter(|_| pack_file_kind(path).is_some());
        let start = STARTS.iter().find(|(usual, _)| Some(*usual) == name);
        let (_, start) =
            start.ok_or_else(|| invalid(format!("{path} is not a file of a pack.")))?;
        self.write_pack_file(path, None, start.as_bytes()).map_err(|(_, cause)| invalid(cause))
    }

    /// Its texts join the discarded versions first. If the folder is a link, only the link goes.
    /// It is refused while the folder holds anything else, which the user has not been shown.
    pub fn delete_pack(&self, folder: &str) -> Result<()> {
        let root = self.context_user_folder();
        let files = self.own_pack_files().remove(folder);
        let files = files.ok_or_else(|| invalid(format!("{folder} is not one of your packs.")))?;
        let entries = fs::read_dir(root.join(folder)).into_iter().flatten().flatten();
        let is_kept = |entry: &fs::DirEntry| {
            let name = entry.file_name().to_string_lossy().into_owned();
            name == ".DS_Store" || files.contains(&name) && !entry.path().is_dir()
        };
        let stranger = entries.filter(|entry| !is_kept(entry)).map(|entry| entry.path()).min();
        if let Some(path) = stranger.filter(|_| !root.join(folder).is_symlink()) {
            return Err(invalid(format!(
                "{} is not a text of the pack, and could not be restored. Move or delete it first.",
                path.display()
            )));
        }
        for name in files {
            self.discard_file(&root, &format!("{folder}/{name}"))?;
        }
        match fs::remove_dir_all(root.join(folder)) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(ApiError::cannot_write(&root.join(folder), &error))
            }
            _ => Ok(()),
        }
    }

    /// Writes `after` if the file still holds `before`, and if the pack would load with it.
    pub(crate) fn write_pack_file(
        &self,
        path: &str,
        before: Option<&[u8]>,
        after: &[u8],
    ) -> Result<(), (Code, String)> {
        let file = self.context_user_folder().join(path);
        let checked = self.check_pack_file(&file, &Text::decode(after.to_vec()));
        checked.map_err(|cause| (Code::ValidationFailed, cause))?;
        if file.is_symlink() && !file.exists() {
            return Err((Code::ValidationFailed, format!("{path} is a link to nothing.")));
        }
        if file.exists() != before.is_some() || read_bytes(&file).ok().as_deref() != before {
            return Err((Code::StaleState, format!("{path} has changed on disk.")));
        }
        let write =
            || fs::create_dir_all(file.parent().unwrap_or(&file)).and(replace(&file, after));
        write().map_err(|error| (Code::ReadOnly, ApiError::cannot_write(&file, &error).message))
    }

    fn check_pack_file(&self, file: &Path, text: &str) -> Result<(), String> {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let identity = pack_files::check(&name, text).map_err(|cause| format!("{name} {cause}"))?;
        let Some(id) = identity.map(|it| it.id).filter(|id| !id.is_empty()) else { return Ok(()) };
        match self.loaded_pack(&id) {
            Some(other)
                if other.layer == Layer::User && other.folder.as_deref() != file.parent() =>
            {
                Err(format!("Your pack {} already has the id {id}.", other.name))
            }
            Some(_) => Ok(()),
            None => check_id(&id),
        }
    }

    fn add_pack(&self, name: &str, texts: &[PackText]) -> Result<String> {
        let key = format!("{PACKS}/{name}");
        if !is_pack_folder(&key) {
            return Err(invalid(format!("{name} cannot be the name of a folder.")));
        }
        let packs = self.context_user_folder().join(PACKS);
        let folder = packs.join(name);
        if folder.symlink_metadata().is_ok() {
            return Err(invalid(format!("{} already exists.", folder.display())));
        }
        // Hidden until it is whole, so that no tool is ever given half a pack.
        let write = || -> io::Result<()> {
            fs::create_dir_all(&packs)?;
            let draft = tempfile::Builder::new().prefix(".").suffix(".tmp").tempdir_in(&packs)?;
            for PackText { name, text } in texts {
                replace(&draft.path().join(name), text.as_bytes())?;
            }
            muster_files::rename(draft.path(), &folder)
        };
        write().map(|()| key).map_err(|error| ApiError::cannot_write(&folder, &error))
    }
}

fn check_id(id: &str) -> Result<(), String> {
    let is_allowed = |c: char| c.is_alphanumeric() || "-_".contains(c);
    match id.chars().find(|c| !is_allowed(*c)) {
        _ if id.is_empty() => Err("A pack needs an id.".into()),
        Some(c) => {
            Err(format!("An id is made of letters, digits, - and _, so it cannot hold {c:?}."))
        }
        None if id.chars().count() > MAX_ID_LENGTH => {
            Err(format!("An id can have {MAX_ID_LENGTH} characters at most."))
        }
        None => Ok(()),
    }
}

/// A JSON string is a YAML string, whatever it holds.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn text(name: &str, text: String) -> PackText {
    PackText { name: name.to_owned(), text }
}
