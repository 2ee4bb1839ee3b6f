//! A project's overrides of the hook messages.

use std::fs;
use std::path::{Path, PathBuf};

use muster_context::hooks::registry::{self, CATEGORY, ENTRIES};
use muster_context::hooks::{Entry, Messages, Template, format_template_vars};
use muster_files::Text;
use serde::Serialize;
use ts_rs::TS;

use crate::{ApiError, App, ErrorCode, Result};

#[derive(Clone, Debug, Serialize, TS)]
pub struct HookMessage {
    pub hook: &'static str,
    pub variant: &'static str,
    pub category: &'static str,
    pub description: &'static str,
    pub template_vars: Vec<&'static str>,
    pub has_override: bool,
    /// Its override is blank, so it is never sent.
    pub is_silenced: bool,
    /// Why its override is not in use.
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct HookTemplate {
    #[serde(flatten)]
    pub message: HookMessage,
    /// Where the override is, or would be.
    pub path: PathBuf,
    /// The override's text, with `\n` for every line ending. `null` if none can be read.
    pub own: Option<String>,
    pub default: &'static str,
    /// The variables as one line.
    pub variables: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct HookPreview {
    /// The box, with sample values. Empty for silence, and for an error.
    pub text: String,
    pub error: Option<String>,
    /// The names that the template uses and the hook does not supply.
    pub unknown_variables: Vec<String>,
}

/// Each `root` is one that `hook_root` gave, or a project of the fleet.
impl App {
    pub fn hook_messages(&self, root: &Path) -> Vec<HookMessage> {
        let messages = self.messages(root);
        ENTRIES.into_iter().map(|entry| template(messages, entry).message).collect()
    }

    pub fn hook_template(&self, root: &Path, hook: &str, variant: &str) -> Result<HookTemplate> {
        Ok(template(self.messages(root), find(hook, variant)?))
    }

    pub fn preview_hook_message(
        &self,
        root: &Path,
        hook: &str,
        variant: &str,
        text: &str,
    ) -> Result<HookPreview> {
        let entry = find(hook, variant)?;
        let mut unknown_variables: Vec<_> =
            (Template::parse(text).iter().flat_map(Template::names))
                .filter(|name| entry.names().all(|known| known != *name))
                .map(str::to_owned)
                .collect();
        unknown_variables.sort();
        unknown_variables.dedup();
        let (text, error) = match self.messages(root).preview(entry, text) {
            Ok(text) => (text, None),
            Err(error) => (String::new(), Some(error.to_string())),
        };
        Ok(HookPreview { text, error, unknown_variables })
    }

    /// Copies the default to where it can be edited.
    pub fn create_hook_override(
        &self,
        root: &Path,
        hook: &str,
        variant: &str,
        dry_run: bool,
    ) -> Result<HookTemplate> {
        let found = self.hook_template(root, hook, variant)?;
        if found.message.has_override {
            let message = format!(
                "{} already exists; edit it, or remove it with `muster hook message reset {hook} {variant}`",
                found.path.display()
            );
            return Err(ApiError::new(ErrorCode::WouldOverwrite, message));
        }
        if dry_run {
            Ok(found)
        } else {
            self.save_hook_override(root, hook, variant, None, found.default)
        }
    }

    /// `seen` is the override that the edit began from. The file keeps its encoding and endings.
    pub fn save_hook_override(
        &self,
        root: &Path,
        hook: &str,
        variant: &str,
        seen: Option<&str>,
        text: &str,
    ) -> Result<HookTemplate> {
        let (messages, entry) = (self.messages(root), find(hook, variant)?);
        let path = template(messages, entry).path;
        let refuse = |code, cause: &str| ApiError::new(code, format!("{} {cause}", path.display()));
        messages.check_reach(&path).map_err(refused)?;
        let old = messages.read_override(hook, variant).map_err(refused)?;
        if old.as_ref().map(Text::with_plain_endings).as_deref() != seen {
            return Err(refuse(ErrorCode::StalePreview, "has changed since it was opened"));
        }
        if fs::metadata(&path).is_ok_and(|file| file.permissions().readonly()) {
            return Err(refuse(ErrorCode::Io, "is read-only"));
        }
        let new = old.map_or(Ok(Text::from(text)), |old| old.retyped(text));
        let new = new.map_err(|error| refuse(ErrorCode::Io, &error.to_string()))?;
        fs::create_dir_all(messages.folder().join(hook))
            .and_then(|()| muster_files::replace(&path, new.bytes()))
            .map_err(|error| ApiError::cannot_write(&path, &error))?;
        Ok(template(messages, entry))
    }

    /// Gives the message as it was. Having no override is no error.
    pub fn reset_hook_message(
        &self,
        root: &Path,
        hook: &str,
        variant: &str,
        dry_run: bool,
    ) -> Result<HookTemplate> {
        let (messages, found) = (self.messages(root), self.hook_template(root, hook, variant)?);
        if found.message.has_override && !dry_run {
            let folder = messages.folder().join(hook);
            messages.check_reach(&folder).map_err(refused)?;
            fs::remove_file(&found.path).map_err(|error| {
                let message = format!("{} cannot be deleted: {error}", found.path.display());
                ApiError::new(ErrorCode::Io, message)
            })?;
            // Each goes only if it is empty.
            fs::remove_dir(folder).and_then(|()| fs::remove_dir(messages.folder())).ok();
        }
        Ok(found)
    }
}

fn template(messages: Messages<'_>, entry: &'static Entry) -> HookTemplate {
    let Entry { hook, variant, description, default, .. } = *entry;
    let own = messages.read_override(hook, variant).ok().flatten();
    HookTemplate {
        message: HookMessage {
            hook,
            variant,
            category: CATEGORY,
            description,
            template_vars: entry.names().collect(),
            has_override: messages.has_override(hook, variant),
            is_silenced: own.as_ref().is_some_and(|text| text.trim().is_empty()),
            problem: messages.problem(entry),
        },
        path: messages.override_path(hook, variant).unwrap_or_default(),
        own: own.as_ref().map(Text::with_plain_endings),
        default,
        variables: format_template_vars(entry),
    }
}

fn find(hook: &str, variant: &str) -> Result<&'static Entry> {
    registry::find(hook, variant).map_err(|unknown| {
        let code = match unknown {
            registry::Unknown::Hook { .. } => ErrorCode::NoSuchHook,
            registry::Unknown::Variant { .. } => ErrorCode::NoSuchVariant,
        };
        ApiError::new(code, unknown.to_string())
    })
}

fn refused(cause: String) -> ApiError {
    ApiError::new(ErrorCode::FileRefused, cause)
}
