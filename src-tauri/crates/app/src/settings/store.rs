//! `config.json` on disk. Only the keys that change are written, so unknown ones survive.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use muster_files::{ReadError, read_unicode};
use serde_json::Value;

use super::{Settings, SettingsPatch};
use crate::set_aside::set_aside;
use crate::{ApiError, Result};

const FORMAT_VERSION: u32 = 1;

pub(crate) struct Store {
    path: PathBuf,
    /// The file as written, or why it cannot be read.
    stored: Result<SettingsPatch, String>,
    current: Settings,
    invalid_values: Vec<String>,
}

impl Store {
    pub fn load(data_dir: &Path) -> Self {
        let path = data_dir.join("config.json");
        Self::of(read(&path), path)
    }

    /// One bad value costs only itself.
    fn of(stored: Result<SettingsPatch, String>, path: PathBuf) -> Self {
        let (mut usable, mut invalid_values) = (SettingsPatch::new(), Vec::new());
        for (key, value) in stored.iter().flatten() {
            match Settings::fault(key, value) {
                Some(fault) => invalid_values.push(fault),
                None => drop(usable.insert(key.clone(), value.clone())),
            }
        }
        let current = serde_json::from_value(usable.into()).unwrap_or_default();
        Self { path, stored, current, invalid_values }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn current(&self) -> &Settings {
        &self.current
    }

    /// Why the file's value for `key` is not in use, if it is not.
    pub fn fault_of(&self, key: &str) -> Option<String> {
        Settings::fault(key, self.stored.as_ref().ok()?.get(key)?)
    }

    pub fn problems(&self) -> Vec<String> {
        let path = self.path.display();
        match &self.stored {
            Err(cause) => vec![format!("{path} {cause}; the default settings are in use")],
            Ok(_) => self
                .invalid_values
                .iter()
                .map(|fault| format!("{path}: {fault}; its default is in use"))
                .collect(),
        }
    }

    /// Gives what the user should be told about the file.
    pub fn set_aside_if_unreadable(&mut self, now: Timestamp) -> Vec<String> {
        match self.set_aside(now) {
            Ok(Some(report)) => vec![report],
            Ok(None) | Err(_) => self.problems(),
        }
    }

    fn set_aside(&mut self, now: Timestamp) -> io::Result<Option<String>> {
        let Err(cause) = &self.stored else { return Ok(None) };
        let kept = set_aside(&self.path, now)?;
        let report = format!("{} {cause}. It is kept as {}", self.path.display(), kept.display());
        self.stored = Ok(SettingsPatch::new());
        Ok(Some(report))
    }

    /// Reads the file again under a lock, since another process or an editor may have changed it.
    /// Gives a report if the file had to be set aside.
    pub fn save(
        &mut self,
        now: Timestamp,
        patch: impl FnOnce(&Settings) -> SettingsPatch,
    ) -> Result<Option<String>> {
        let path = self.path.clone();
        let cannot_write = |error: io::Error| ApiError::cannot_write(&path, &error);
        let _lock = self.lock().map_err(cannot_write)?;
        let mut on_disk = match (read(&path), &self.stored) {
            // Broken since we read it: what we last knew is a better start than the defaults.
            (Err(cause), Ok(known)) => {
                Self { stored: Err(cause), ..Self::of(Ok(known.clone()), path.clone()) }
            }
            (stored, _) => Self::of(stored, path.clone()),
        };
        let patch = patch(&on_disk.current);
        let known_keys = Settings::default().to_map();
        for (key, value) in &patch {
            let unknown =
                (!known_keys.contains_key(key)).then(|| format!("there is no setting named {key}"));
            if let Some(fault) = unknown.or_else(|| Settings::fault(key, value)) {
                return Err(ApiError::invalid_setting(fault));
            }
        }
        let mut stored =
            on_disk.stored.clone().or_else(|_| self.stored.clone()).unwrap_or_default();
        let report = on_disk.set_aside(now).map_err(cannot_write)?;
        stored.entry("format_version").or_insert(FORMAT_VERSION.into());
        stored.extend(patch);
        if on_disk.stored.as_ref() != Ok(&stored) {
            let text = format!("{:#}\n", Value::Object(stored.clone()));
            muster_files::replace(&path, text.as_bytes()).map_err(cannot_write)?;
        }
        *self = Self::of(Ok(stored), path);
        Ok(report)
    }

    fn lock(&self) -> io::Result<File> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = File::create(self.path.with_extension("lock"))?;
        file.lock()?;
        Ok(file)
    }
}

pub fn read(path: &Path) -> Result<SettingsPatch, String> {
    match read_unicode(path) {
        Err(ReadError::Missing) => Ok(SettingsPatch::new()),
        Err(cause) => Err(cause.to_string()),
        Ok(text) if text.trim().is_empty() => Ok(SettingsPatch::new()),
        Ok(text) => {
            serde_json::from_str(&text).map_err(|error| format!("is not a JSON object: {error}"))
        }
    }
}
