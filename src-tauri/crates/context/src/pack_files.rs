//! A pack's files as they are written, for reading and editing them.

use std::path::Path;

use serde::de::DeserializeOwned;

use crate::pack::{KnownError, Manifest, Sample};
use crate::source::Source;
use crate::{PackInfo, Problem};

/// What a `pack.yaml` says about the pack's place among the layers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identity {
    /// Empty if the folder's name is the id.
    pub id: String,
    pub additive: bool,
}

/// The Markdown and YAML files of the pack's last layer, each with its name.
pub fn texts(pack: &PackInfo) -> Result<Vec<(String, String)>, Problem> {
    let (source, folder) = match &pack.folder {
        Some(folder) => (Source::in_folder(pack.layer, folder.clone()), String::new()),
        None => (Source::BUILT_IN, format!("packs/{}", pack.id)),
    };
    let is_text = |file: &Path| file.extension().is_some_and(|end| end == "md" || end == "yaml");
    let mut texts = Vec::new();
    for file in source.list(&folder)?.into_iter().filter(|file| is_text(file)) {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        texts.extend(source.text(&file)?.map(|text| (name, text)));
    }
    Ok(texts)
}

/// Refuses text that would keep its pack from loading. Only `pack.yaml` has an identity.
pub fn check(name: &str, text: &str) -> Result<Option<Identity>, String> {
    match name {
        _ if text.contains('\0') => Err("holds a NUL character".into()),
        "pack.yaml" => {
            parse(text).map(|it: Manifest| Some(Identity { id: it.id, additive: it.additive }))
        }
        "samples.yaml" => parse::<Vec<Sample>>(text).map(|_| None),
        "known_errors.yaml" => parse::<Vec<KnownError>>(text).map(|_| None),
        _ => Ok(None),
    }
}

fn parse<T: DeserializeOwned + Default>(text: &str) -> Result<T, String> {
    let value = yaml_serde::from_str::<Option<T>>(text);
    value.map(Option::unwrap_or_default).map_err(|error| format!("is not valid: {error}"))
}
