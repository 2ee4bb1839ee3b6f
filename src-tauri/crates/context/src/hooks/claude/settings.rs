//! Muster's entries in one of Claude Code's settings files.

use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use super::protocol::EDITING_TOOLS;
use crate::json_file::{
    Change, CstArray, CstObject, Edited, Fault, JsonFile, Owner, array_at, input, object_at,
    property,
};

const EVENTS: [&str; 3] = ["SessionStart", "UserPromptSubmit", "PostToolUse"];
const TIMEOUT_SECONDS: u32 = 10;
/// The command for a program that is looked for on the `PATH`.
pub const PORTABLE_COMMAND: &str = "muster hook run";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "HookInstallState")]
pub enum InstallState {
    Absent,
    Installed,
    /// Some entry is missing, doubled, or names another program. Installing again mends it.
    Outdated,
}

/// A shell line. The form with `args` is avoided on purpose: a release of Claude Code that does
/// not know it would run a bare `muster`, whose exit code 2 blocks the prompt.
pub fn command(program: &Path) -> Option<String> {
    // The shell is Git Bash on Windows, which takes forward slashes.
    let program = program.to_str()?.replace(std::path::MAIN_SEPARATOR, "/");
    Some(format!("{} hook run", shlex::try_quote(&program).ok()?))
}

pub fn install(file: &JsonFile, data_dir: &Path, command: &str) -> Result<Change, Fault> {
    file.adding(owner(data_dir), |root| add(root, command), remove)
}

pub fn uninstall(file: &JsonFile, data_dir: &Path) -> Result<Change, Fault> {
    file.removing(owner(data_dir), remove)
}

/// `command` is what installing would write.
pub fn state(file: &JsonFile, command: Option<&str>) -> Result<InstallState, Fault> {
    if file.edit(remove)?.is_empty() {
        return Ok(InstallState::Absent);
    }
    for command in command.into_iter().chain([PORTABLE_COMMAND]) {
        if file.edit(|root| add(root, command))?.is_empty() {
            return Ok(InstallState::Installed);
        }
    }
    Ok(InstallState::Outdated)
}

fn owner(data_dir: &Path) -> Owner<'_> {
    Owner { name: "hooks", data_dir }
}

/// A command can change the protocol's files as well as an edit can.
fn matcher(event: &str) -> Option<String> {
    (event == "PostToolUse").then(|| format!("{}|Bash|PowerShell", EDITING_TOOLS.join("|")))
}

fn add(root: &CstObject, command: &str) -> Edited {
    let hooks = object_at(root, "hooks")?;
    for event in EVENTS {
        let (groups, matcher) = (array_at(&hooks, event)?, matcher(event));
        // An entry that is in its place keeps whatever else the user has given it.
        if let [(group, handler)] = &ours(&groups)[..]
            && field(group, "matcher").as_str().filter(|it| !it.is_empty()) == matcher.as_deref()
            && handler.get("args").is_none()
            && let Some(written) = property(handler, "command")?
        {
            if field(handler, "command") != command {
                written.set_value(command.into());
            }
            continue;
        }
        take_out(&groups);
        let handlers = json!([{"type": "command", "command": command, "timeout": TIMEOUT_SECONDS}]);
        groups.append(input(&match matcher {
            Some(matcher) => json!({"matcher": matcher, "hooks": handlers}),
            None => json!({"hooks": handlers}),
        }));
    }
    Ok(())
}

/// Takes along only the lists and objects that this leaves empty.
fn remove(root: &CstObject) -> Edited {
    let Some(hooks) = property(root, "hooks")? else { return Ok(()) };
    let Some(events) = hooks.object_value() else { return Ok(()) };
    let mut has_removed = false;
    for event in events.properties() {
        if let Some(groups) = event.array_value().filter(take_out) {
            has_removed = true;
            if is_bare(&groups.to_string()) {
                event.remove();
            }
        }
    }
    if has_removed && is_bare(&events.to_string()) {
        hooks.remove();
    }
    Ok(())
}

/// Whether it found any.
fn take_out(groups: &CstArray) -> bool {
    let found = ours(groups);
    for (group, handler) in &found {
        handler.clone().remove();
        if group.array_value("hooks").is_some_and(|left| left.elements().is_empty()) {
            group.clone().remove();
        }
    }
    !found.is_empty()
}

/// A list or object with nothing in it, not even a comment.
fn is_bare(text: &str) -> bool {
    text.chars().filter(|c| !c.is_whitespace()).count() == 2
}

/// Each of our handlers, with its group.
fn ours(groups: &CstArray) -> Vec<(CstObject, CstObject)> {
    let objects = |list: &CstArray| -> Vec<_> {
        list.elements().iter().filter_map(|element| element.as_object()).collect()
    };
    let of_group = |group: CstObject| {
        let handlers = group.array_value("hooks").as_ref().map(objects).unwrap_or_default();
        handlers.into_iter().filter(is_ours).map(move |handler| (group.clone(), handler))
    };
    objects(groups).into_iter().flat_map(of_group).collect()
}

/// Wherever the program was. A line that does more than run it is the user's own.
fn is_ours(handler: &CstObject) -> bool {
    let command = field(handler, "command");
    let command = command.as_str().unwrap_or_default();
    let words = match serde_json::from_value::<Vec<String>>(field(handler, "args")) {
        Ok(arguments) => [vec![command.to_owned()], arguments].concat(),
        Err(_) => shlex::split(command).unwrap_or_default(),
    };
    let [program, hook, run] = &words[..] else { return false };
    let name = program.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    hook == "hook" && run == "run" && ["muster", "muster.exe"].contains(&name.as_str())
}

fn field(object: &CstObject, key: &str) -> Value {
    object.get(key).and_then(|property| property.value()?.to_serde_value()).unwrap_or_default()
}
