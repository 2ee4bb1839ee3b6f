//! Taking over the settings of SAIPENVIEW, whose keys are the same.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use super::{Settings, SettingsPatch, store};
use crate::{ApiError, App, Result, lock};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct SettingsImport {
    /// The keys whose values differ from those in use.
    pub changed: Vec<String>,
    /// Keys that Muster has no use for.
    pub unused: Vec<String>,
    /// Why each of the other values was left out.
    pub problems: Vec<String>,
    /// A copy of the settings as they were.
    pub backup: Option<PathBuf>,
}

impl App {
    /// One bad value costs only itself.
    pub fn import_settings(&self, path: &Path, dry_run: bool) -> Result<SettingsImport> {
        let refused =
            |cause: &str| ApiError::invalid_setting(format!("{} {cause}", path.display()));
        path.metadata().map_err(|error| refused(&format!("cannot be opened: {error}")))?;
        let offered = store::read(path).map_err(|cause| refused(&cause))?;
        let current = self.settings().to_map();
        if !offered.keys().any(|key| current.contains_key(key)) {
            return Err(refused(
                "holds none of SAIPENVIEW's settings; choose its _data/config.json",
            ));
        }

        let (mut report, mut patch) = (SettingsImport::default(), SettingsPatch::new());
        for (key, value) in offered.into_iter().filter(|(key, _)| key != "format_version") {
            let alone = SettingsPatch::from_iter([(key.clone(), value.clone())]);
            let fault = Settings::fault(&key, &value)
                .or_else(|| self.check_patch(&alone).err().map(|error| error.message));
            let as_read = || serde_json::from_value::<Settings>(alone.into()).unwrap_or_default();
            match (current.get(&key), fault) {
                (None, _) => report.unused.push(key),
                (_, Some(fault)) => report.problems.push(fault),
                (old, None) if old == as_read().to_map().get(&key) => {}
                (_, None) => drop(patch.insert(key, value)),
            }
        }
        report.changed = patch.keys().cloned().collect();
        if !dry_run && !patch.is_empty() {
            report.backup = self.copy_settings()?;
            self.change_settings(patch)?;
        }
        Ok(report)
    }

    fn copy_settings(&self) -> Result<Option<PathBuf>> {
        let path = lock(&self.0.settings).path().to_owned();
        let name = |n| path.with_file_name(format!("config.before-import-{n}.json"));
        let Some(copy) = (1..).map(name).find(|copy| !copy.exists()).filter(|_| path.exists())
        else {
            return Ok(None);
        };
        fs::copy(&path, &copy).map_err(|error| ApiError::cannot_write(&copy, &error))?;
        Ok(Some(copy))
    }
}
