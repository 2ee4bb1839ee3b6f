//! Reading and changing the settings.

mod import;
mod limits;
mod schema;
mod store;

use serde_json::{Map, Value};

pub use import::SettingsImport;
pub use schema::Settings;
pub(crate) use store::Store;

use crate::{ApiError, App, ErrorCode, Event, NoticeKind, Result, lock};

/// Keys of [`Settings`] with their new values.
pub type SettingsPatch = Map<String, Value>;

impl App {
    pub fn settings(&self) -> Settings {
        lock(&self.0.settings).current().clone()
    }

    /// What in the settings file could not be used, and so has its default.
    pub fn settings_problems(&self) -> Vec<String> {
        lock(&self.0.settings).problems()
    }

    /// Applies all of the patch or, if any value is invalid, none of it.
    pub fn change_settings(&self, patch: SettingsPatch) -> Result<Settings> {
        self.check_patch(&patch)?;
        self.save_settings(|_| patch)
    }

    /// What cannot be judged from a value alone.
    fn check_patch(&self, patch: &SettingsPatch) -> Result<()> {
        // Not in the schema, where a bad address in the file would give way to github.com's.
        if let Some(Value::String(address)) = patch.get("github_api_url") {
            muster_net::address_for_tokens(address).map_err(|cause| {
                ApiError::new(ErrorCode::InvalidSetting, format!("GitHub's API address {cause}"))
            })?;
        }
        match patch.get("engine_overrides").cloned().map(serde_json::from_value) {
            Some(Ok(overrides)) => self.check_overrides(&overrides),
            _ => Ok(()),
        }
    }

    pub(crate) fn edit_settings(&self, edit: impl FnOnce(&mut Settings)) -> Result<Settings> {
        self.save_settings(|current| {
            let (before, mut edited) = (current.to_map(), current.clone());
            edit(&mut edited);
            edited
                .to_map()
                .into_iter()
                .filter(|(key, value)| before.get(key) != Some(value))
                .collect()
        })
    }

    fn save_settings(&self, patch: impl FnOnce(&Settings) -> SettingsPatch) -> Result<Settings> {
        let _in_order = lock(&self.0.changing_settings);
        let before = self.settings();
        let set_aside = lock(&self.0.settings).save(self.surroundings().now(), patch)?;
        set_aside.into_iter().for_each(|problem| self.notify(NoticeKind::Settings, problem));
        let settings = self.settings();
        if settings != before {
            self.0.fleet.get().inspect(|fleet| fleet.configure(self.fleet_options(&settings)));
            self.emit(&Event::Settings { settings: settings.clone().into() });
            self.announce_inbox();
        }
        Ok(settings)
    }
}
