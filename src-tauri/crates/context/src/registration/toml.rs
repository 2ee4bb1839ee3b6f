//! The entry in a TOML file.

use std::path::Path;

use muster_files::{Encoding, Text};
use serde_json::{Map, Value};
use toml_edit::{Document, DocumentMut, InlineTable, Item, Table, TableLike};

use super::SERVER;
use crate::json_file::{Change, Fault, Owner};

pub(super) struct TomlFile {
    /// Its `new` is the file that `text` and `document` hold.
    so_far: Change,
    text: Option<Text>,
    document: DocumentMut,
}

impl TomlFile {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        Self::after(Change::keeping(path)?)
    }

    fn after(so_far: Change) -> Result<Self, Fault> {
        let (path, text) = (&so_far.path, so_far.new.clone().map(Text::decode));
        if text.as_ref().is_some_and(|text| text.encoding() != Encoding::Utf8) {
            return Err(Fault::malformed(path, "is not UTF-8, which TOML has to be"));
        }
        let plain = text.as_deref().unwrap_or_default().replace("\r\n", "\n");
        // The error's own text quotes the line, which may hold a key.
        let document = plain.parse().map_err(|error: toml_edit::TomlError| {
            let before = plain.bytes().take(error.span().map_or(0, |span| span.start));
            let line = before.filter(|byte| *byte == b'\n').count() + 1;
            Fault::malformed(path, format!("is not valid TOML: {} on line {line}", error.message()))
        })?;
        Ok(Self { so_far, text, document })
    }

    pub fn get(&self, key: &str) -> Option<Value> {
        self.document.get(key).cloned()?.into_value().ok().as_ref().map(to_json)
    }

    pub fn adding(
        &self,
        owner: Owner<'_>,
        key: &str,
        fields: &Map<String, Value>,
    ) -> Result<Change, Fault> {
        if fields.is_empty() {
            return Ok(self.so_far.clone());
        }
        let added = self.saying(&self.with_fields(key, fields))?;
        let (None, Some(left)) = (self.without_entry(key), added.without_entry(key)) else {
            return Ok(added.so_far);
        };
        let left = added.saying(&left)?.so_far.new.unwrap_or_default();
        Ok(added.so_far.remembering(owner, &left))
    }

    pub fn removing(&self, owner: Owner<'_>, key: &str) -> Result<Change, Fault> {
        match self.without_entry(key) {
            Some(left) => Ok(self.saying(&left)?.so_far.restoring(owner)),
            None => Ok(self.so_far.clone()),
        }
    }

    /// Lines that say what they said keep their bytes and endings.
    fn saying(&self, edited: &str) -> Result<Self, Fault> {
        let text = self.text.clone().unwrap_or_else(|| Text::from("")).retyped(edited).ok();
        let file =
            text.and_then(|text| Self::after(self.so_far.leading_to(text.bytes().to_vec())).ok());
        let unfit = "is laid out in a way that Muster cannot edit";
        file.ok_or_else(|| Fault::malformed(&self.so_far.path, unfit))
    }

    fn with_fields(&self, key: &str, fields: &Map<String, Value>) -> String {
        let mut document = self.document.clone();
        let Some(entry) = servers(&mut document, key).and_then(|all| all.get_mut(SERVER)) else {
            return self.with_new_entry(key, fields);
        };
        for (name, value) in fields {
            set(&mut entry[name], value);
        }
        document.to_string()
    }

    /// At the end of the file, so that no comment is parted from what it is about.
    fn with_new_entry(&self, key: &str, fields: &Map<String, Value>) -> String {
        let mut document = self.document.clone();
        let fields = fields.iter().map(|(name, value)| (name, from_json(value)));
        // No header may add to a table that is written in braces.
        if let Some(servers) = document.get_mut(key).and_then(Item::as_inline_table_mut) {
            servers.insert(SERVER, InlineTable::from_iter(fields).into());
            return document.to_string();
        }
        let old = self.text.as_ref().map(Text::with_plain_endings).unwrap_or_default();
        let gap = match old.chars().last() {
            None => "",
            Some('\n') => "\n",
            Some(_) => "\n\n",
        };
        format!("{old}{gap}[{key}.{SERVER}]\n{}", Table::from_iter(fields))
    }

    /// `None` if there is no entry.
    fn without_entry(&self, key: &str) -> Option<String> {
        let mut document = self.document.clone();
        let servers = servers(&mut document, key)?;
        let Some(entry) = servers.get_mut(SERVER)?.as_table_mut().filter(|it| !it.is_dotted())
        else {
            servers.remove(SERVER);
            return Some(document.to_string());
        };
        // The comments above the header would go with the table, so the header is cut as text.
        entry.clear();
        let emptied = document.to_string();
        let header = Document::parse(emptied.as_str()).ok()?.get(key)?.get(SERVER)?.span()?;
        let before = emptied[..header.start].trim_end_matches([' ', '\t']);
        let before =
            before.strip_suffix('\n').filter(|rest| rest.ends_with('\n')).unwrap_or(before);
        let after = emptied[header.start..].split_once('\n').map_or("", |(_, after)| after);
        Some(format!("{before}{after}"))
    }
}

fn servers<'a>(document: &'a mut DocumentMut, key: &str) -> Option<&'a mut dyn TableLike> {
    document.as_table_mut().get_mut(key)?.as_table_like_mut()
}

/// A table keeps its form, and a value its comment.
fn set(item: &mut Item, value: &Value) {
    match value {
        Value::Object(fields) if item.is_table_like() => {
            for (name, value) in fields {
                if item.get(name).and_then(Item::as_value).map(to_json).as_ref() != Some(value) {
                    set(&mut item[name], value);
                }
            }
        }
        _ => {
            let mut new = from_json(value);
            if let Some(old) = item.as_value() {
                *new.decor_mut() = old.decor().clone();
            }
            *item = Item::Value(new);
        }
    }
}

fn to_json(value: &toml_edit::Value) -> Value {
    use toml_edit::Value as Toml;
    match value {
        Toml::String(text) => text.value().as_str().into(),
        Toml::Boolean(switch) => (*switch.value()).into(),
        Toml::Array(items) => items.iter().map(to_json).collect(),
        Toml::InlineTable(fields) => {
            fields.iter().map(|(key, value)| (key, to_json(value))).collect()
        }
        // These are only ever compared with themselves.
        Toml::Integer(_) | Toml::Float(_) | Toml::Datetime(_) => Value::Null,
    }
}

/// An entry holds only texts, lists and tables.
fn from_json(value: &Value) -> toml_edit::Value {
    match value {
        Value::Array(items) => items.iter().map(from_json).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, value)| (key, from_json(value))).collect()
        }
        text => text.as_str().unwrap_or_default().into(),
    }
}
