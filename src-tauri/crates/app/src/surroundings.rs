//! Everything that Muster takes from its process. It is read here, once, and passed down.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use muster_fleet::Clock;
use muster_secrets::Keys;

use crate::{ApiError, ErrorCode, Result};

#[derive(Clone)]
pub struct Surroundings {
    pub home: Option<PathBuf>,
    /// Absolute. It is created on the first write.
    pub data_dir: PathBuf,
    pub variables: HashMap<String, String>,
    pub clock: Clock,
}

impl Surroundings {
    pub fn of_this_process() -> Result<Self> {
        let usual_name = |name: String| match cfg!(windows) && name.eq_ignore_ascii_case("PATH") {
            // Windows spells it `Path`.
            true => "PATH".to_owned(),
            false => name,
        };
        let mut variables = std::env::vars_os()
            .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()))
            .map(|(name, value)| (usual_name(name), value))
            .collect();
        let (home, program) = (std::env::home_dir(), std::env::current_exe().ok());
        let data_dir = find_data_dir(&variables, home.as_deref(), program.as_deref())
            .and_then(|folder| std::path::absolute(folder).ok())
            .ok_or_else(|| {
                let message = "there is no home folder to keep Muster's data in; set MUSTER_HOME";
                ApiError::new(ErrorCode::NoDataFolder, message)
            })?;
        // Children start in other folders, where a relative one would lead elsewhere.
        let chosen = variables.get_mut("MUSTER_HOME").filter(|folder| !folder.is_empty());
        if let Some((chosen, absolute)) = chosen.zip(data_dir.to_str()) {
            absolute.clone_into(chosen);
        }
        Ok(Self { home, data_dir, variables, clock: Arc::new(Timestamp::now) })
    }

    pub fn variable(&self, name: &str) -> Option<String> {
        self.variables.get(name).cloned()
    }

    /// The secrets among the variables.
    pub fn keys(&self) -> Keys {
        Keys::among(self.variables.iter().map(|(name, value)| (name.as_str(), value.as_str())))
    }

    pub(crate) fn now(&self) -> Timestamp {
        (self.clock)()
    }

    pub fn zone(&self) -> TimeZone {
        let named = self.variables.get("TZ").and_then(|name| TimeZone::get(name).ok());
        named.unwrap_or_else(TimeZone::system)
    }

    pub(crate) fn program_folder(&self) -> Option<PathBuf> {
        Some(std::env::current_exe().ok()?.parent()?.to_owned())
    }

    /// A program that was installed together with this one.
    pub(crate) fn program_beside(&self, name: &str) -> Option<PathBuf> {
        which::which(self.program_folder()?.join(name)).ok()
    }

    /// A path as people type or paste it: with `~`, or in the quotes that Explorer adds.
    pub fn expand(&self, typed: &Path) -> PathBuf {
        let unquoted = typed.to_str().and_then(|text| text.strip_prefix('"')?.strip_suffix('"'));
        let path = unquoted.map_or(typed, Path::new);
        match (path.strip_prefix("~"), &self.home) {
            (Ok(below), Some(home)) => home.iter().chain(below).collect(),
            _ => path.to_owned(),
        }
    }
}

fn find_data_dir(
    variables: &HashMap<String, String>,
    home: Option<&Path>,
    program: Option<&Path>,
) -> Option<PathBuf> {
    let set = |name: &str| variables.get(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let portable = || Some(program?.with_file_name("_data")).filter(|folder| folder.is_dir());
    let of_platform = || {
        let (variable, below_home, name) = if cfg!(windows) {
            (set("APPDATA"), "AppData/Roaming", "Muster")
        } else if cfg!(target_os = "macos") {
            (None, "Library/Application Support", "Muster")
        } else {
            (set("XDG_DATA_HOME"), ".local/share", "muster")
        };
        Some(variable.or_else(|| Some(home?.join(below_home)))?.join(name))
    };
    set("MUSTER_HOME").or_else(portable).or_else(of_platform)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_variable_beats_portable_mode_which_beats_the_platform() {
        let folder = tempfile::tempdir().unwrap();
        let program = folder.path().join("muster");
        let find = |variables: &[(&str, &str)]| {
            let variables = variables.iter().map(|(k, v)| (k.to_string(), v.to_string())).collect();
            find_data_dir(&variables, Some(Path::new("/home/ann")), Some(&program)).unwrap()
        };
        assert_eq!(find(&[("MUSTER_HOME", "")]), Path::new("/home/ann/.local/share/muster"));
        assert_eq!(find(&[("XDG_DATA_HOME", "/data")]), Path::new("/data/muster"));
        std::fs::create_dir(folder.path().join("_data")).unwrap();
        assert_eq!(find(&[("XDG_DATA_HOME", "/data")]), folder.path().join("_data"));
        assert_eq!(find(&[("MUSTER_HOME", "/own")]), Path::new("/own"));
    }
}
