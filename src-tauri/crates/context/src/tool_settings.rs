//! Reading a tool's own configuration, where it decides what the tool loads.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use muster_files::{lock, read_file};
use serde_json::Value;

use crate::Problem;
use crate::adapter::Adapter;
use crate::detect::is_relative;
use crate::scanner::View;

type Document = Result<Arc<Value>, Problem>;
type Stamp = (Option<SystemTime>, u64);

/// The files in the home folder, which every project asks about, for as long as they do not change.
#[derive(Default)]
pub(crate) struct Parsed(Mutex<HashMap<PathBuf, (Stamp, Document)>>);

pub(crate) struct Setting {
    pub value: Value,
    /// The file that sets it.
    pub shown: String,
}

impl Setting {
    /// A list of strings, or one string.
    pub fn names(&self) -> Vec<String> {
        let items = self.value.as_array().map_or(std::slice::from_ref(&self.value), Vec::as_slice);
        items.iter().filter_map(Value::as_str).map(str::to_owned).collect()
    }
}

impl View<'_> {
    /// `key` is a dotted path. A file that cannot be parsed is reported, and sets nothing.
    pub fn setting(&self, adapter: &Adapter, key: &str) -> Option<Setting> {
        adapter.settings.files.iter().rev().find_map(|name| {
            if is_relative(name) && !self.disk.may_hold(name.as_ref()) {
                return None;
            }
            let (document, shown) = self.document(adapter, name)?;
            let value = look_up(&document, key, "")?.clone();
            let distrusted = adapter.settings.trust.is_some()
                && is_relative(name)
                && self.trust_level(adapter).as_deref() != Some("trusted");
            (!distrusted).then_some(Setting { value, shown })
        })
    }

    /// What the user has told the tool about this project, or else about its repository.
    pub fn trust_level(&self, adapter: &Adapter) -> Option<String> {
        let key = adapter.settings.trust.as_ref()?;
        let (document, _) = self.document(adapter, adapter.settings.files.first()?)?;
        let level = |folder: &Path| look_up(&document, key, folder.to_str()?)?.as_str();
        level(self.root?).or_else(|| level(self.parents().first()?)).map(str::to_owned)
    }

    /// The folders above the project, from the top of its repository down.
    pub fn parents(&self) -> Vec<&Path> {
        let mut folders: Vec<_> = self.root.into_iter().flat_map(Path::ancestors).collect();
        let top = folders.iter().position(|folder| folder.join(".git").exists());
        folders.truncate(top.map_or(0, |top| top + 1));
        folders.into_iter().skip(1).rev().collect()
    }

    fn document(&self, adapter: &Adapter, name: &str) -> Option<(Arc<Value>, String)> {
        let place = self.place(adapter, name)?;
        let metadata = place.file.metadata().ok()?;
        let stamp = (metadata.modified().ok(), metadata.len());
        let document = if is_relative(name) {
            parse(&place.file)
        } else {
            let mut known = lock(&self.scanner.tool_settings.0);
            if known.get(&place.file).is_none_or(|(seen, _)| *seen != stamp) {
                known.insert(place.file.clone(), (stamp, parse(&place.file)));
            }
            known[&place.file].1.clone()
        };
        Some((document.map_err(|problem| self.report(problem)).ok()?, place.shown))
    }
}

fn look_up<'a>(document: &'a Value, key: &str, root: &str) -> Option<&'a Value> {
    key.split('.')
        .try_fold(document, |value, part| value.get(if part == "$root" { root } else { part }))
}

/// TOML, or else YAML, which takes in JSON.
fn parse(file: &Path) -> Document {
    let text = read_file(file).map_err(|error| Problem::new(file, error))?.text;
    let parsed = if file.extension().is_some_and(|end| end == "toml") {
        let document = text.parse::<toml_edit::DocumentMut>();
        // The full message quotes the line, which may hold a key.
        document.map(|it| from_toml(it.as_item())).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            format!("{} at line {}", error.message(), before.matches('\n').count() + 1)
        })
    } else {
        yaml_serde::from_str(&text).map_err(|error| error.to_string())
    };
    parsed.map(Arc::new).map_err(|error| Problem::new(file, format!("is not valid: {error}")))
}

/// Only the kinds of value that adapters ask for.
fn from_toml(item: &toml_edit::Item) -> Value {
    if let Some(table) = item.as_table_like() {
        return table.iter().map(|(key, item)| (key, from_toml(item))).collect();
    }
    let list = || Some(item.as_array()?.iter().filter_map(|it| it.as_str()).collect());
    let scalar = item.as_str().map(Value::from).or_else(|| item.as_integer().map(Value::from));
    scalar.or_else(list).unwrap_or_default()
}
