//! The user's own path, arguments and variables for an engine, and what they may not change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Engine;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "EngineOverride")]
pub struct Override {
    pub path: Option<String>,
    pub extra_args: Vec<String>,
    pub env: BTreeMap<String, String>,
}

/// Flags and variables that Muster decides. Each list is separated by spaces.
#[derive(Debug)]
pub struct Reserved {
    pub access: &'static str,
    /// Which session runs counts as part of the prompt.
    pub prompt: &'static str,
    pub output: &'static str,
    /// Keys that change the access level in a `key=value` argument.
    pub settings: &'static str,
}

impl Engine {
    /// Refuses an override that would make a run differ from what Muster shows of it.
    pub fn check_override(&self, overrides: &Override) -> Result<(), String> {
        let checked = (check_path(overrides.path.as_deref()))
            .and_then(|()| self.check_arguments(&overrides.extra_args))
            .and_then(|()| self.check_variables(&overrides.env));
        checked.map_err(|why| format!("the override for {} is refused: {why}", self.id))
    }

    fn check_arguments(&self, arguments: &[String]) -> Result<(), String> {
        let mut follows_a_flag = false;
        for argument in arguments {
            // The value is left out of messages, since it may be a key.
            let name = argument.split('=').next().unwrap_or_default();
            let is_flag = argument.starts_with('-') || self.is_shell() && argument.starts_with('/');
            if argument.contains('\0') {
                return Err("an argument holds a NUL character".into());
            }
            if argument == "--" || argument == "-" {
                return Err(format!("a bare `{argument}` would change the prompt"));
            }
            if !is_flag && !follows_a_flag {
                return Err(format!(
                    "`{name}` follows no flag, so it would be read as the prompt or a command"
                ));
            }
            if let Some(what) = self.reserved.changed_by(|reserved| is_spelling(name, reserved)) {
                return Err(format!("`{name}` would change {what}"));
            }
            let mut settings = self.reserved.settings.split_whitespace();
            if let Some(key) = settings.find(|key| sets(argument, key)) {
                return Err(format!("setting `{key}` would change the access level"));
            }
            follows_a_flag = is_flag && !argument.contains('=');
        }
        Ok(())
    }

    fn check_variables(&self, variables: &BTreeMap<String, String>) -> Result<(), String> {
        for (name, value) in variables {
            if name.is_empty() || name.contains(['=', '\0']) {
                return Err(format!("{name:?} is not a variable's name"));
            }
            if value.contains('\0') {
                return Err(format!("the value of {name} holds a NUL character"));
            }
            // Windows ignores case in names.
            if let Some(what) = self.reserved.changed_by(|other| other.eq_ignore_ascii_case(name)) {
                return Err(format!("{name} would change {what}"));
            }
        }
        Ok(())
    }
}

impl Reserved {
    fn changed_by(&self, matches: impl Fn(&str) -> bool) -> Option<&'static str> {
        let lists = [
            (self.access, "the access level"),
            (self.prompt, "the prompt or its session"),
            (self.output, "the output format"),
        ];
        let found = lists.into_iter().find(|(list, _)| list.split_whitespace().any(&matches));
        found.map(|(_, what)| what)
    }
}

fn check_path(path: Option<&str>) -> Result<(), String> {
    match path {
        Some(path) if path.contains('\0') => Err("the path holds a NUL character".into()),
        Some(path) if path.trim().is_empty() => Err("the path is empty".into()),
        _ => Ok(()),
    }
}

/// Whether some engine's parser would take `given` for the flag `reserved`. Between them they
/// accept camel case, a `no-` prefix, one dash for two, abbreviations and clusters of letters.
fn is_spelling(given: &str, reserved: &str) -> bool {
    if reserved.starts_with('/') {
        return given.eq_ignore_ascii_case(reserved);
    }
    let Some(rest) = given.strip_prefix('-') else { return false };
    if let Some(long) = reserved.strip_prefix("--") {
        let squeeze = |name: &str| name.replace(['-', '_'], "").to_lowercase();
        let rest = rest.trim_start_matches('-');
        let (name, long) = (squeeze(rest.strip_prefix("no-").unwrap_or(rest)), squeeze(long));
        return name == long || name.len() > 3 && long.starts_with(&name);
    }
    reserved.strip_prefix('-').is_some_and(|letter| {
        let is_cluster = rest.len() <= 4 && rest.chars().all(|c| c.is_ascii_alphabetic());
        rest.starts_with(letter) || is_cluster && rest.contains(letter)
    })
}

/// Whether `argument` assigns to a key that holds `key`, as in `--config=sandbox_mode=x`.
fn sets(argument: &str, key: &str) -> bool {
    let assignment = match argument.starts_with("--") {
        true => argument.split_once('=').map_or("", |(_, value)| value),
        false => argument.trim_start_matches("-c="),
    };
    assignment.split_once('=').is_some_and(|(name, _)| name.contains(key))
}
