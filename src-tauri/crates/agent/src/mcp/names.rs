//! `mcp__SERVER__TOOL`, within what every model API takes: 64 letters, digits, dashes and underscores.

use std::collections::HashSet;

use sha2::{Digest, Sha256};

const START: &str = "mcp__";
const MAX_NAME: usize = 64;
const MAX_SERVER: usize = 32;
const HASH_DIGITS: usize = 6;

pub(crate) fn is_mcp_tool(name: &str) -> bool {
    name.starts_with(START)
}

/// Whether `rule` is `mcp__SERVER`, or ends in `*`, and so stands for `tool`.
pub(crate) fn covers(rule: &str, tool: &str) -> bool {
    let Some(rest) = rule.strip_prefix(START) else { return false };
    match rule.strip_suffix('*') {
        Some(start) => tool.starts_with(start),
        None if rest.contains("__") => false,
        None => tool.strip_prefix(rule).is_some_and(|rest| rest.starts_with("__")),
    }
}

/// `mcp__SERVER__`. No server's part holds two underscores, so no rule for one covers another.
pub(super) fn prefix(server: &str) -> String {
    let plain = plain(server);
    let words = plain.split('_').filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    match words.len() {
        1..=MAX_SERVER => format!("{START}{words}__"),
        _ => format!("{START}{}__", hashed(&words, server, MAX_SERVER)),
    }
}

/// A name that is too long, or `taken`, is told apart by a hash. `None` for a tool listed twice.
pub(super) fn unique(server: &str, tool: &str, taken: &mut HashSet<String>) -> Option<String> {
    let (prefix, plain) = (prefix(server), plain(tool));
    let room = MAX_NAME - prefix.len();
    let whole = Some(plain.clone()).filter(|plain| (1..=room).contains(&plain.len()));
    let endings = whole.into_iter().chain([hashed(&plain, tool, room)]);
    endings.map(|ending| format!("{prefix}{ending}")).find(|name| taken.insert(name.clone()))
}

/// What a user might deny it by who has not seen its name here.
pub(super) fn spellings(server: &str, tool: &str) -> [String; 2] {
    [format!("{START}{server}__{tool}"), format!("{START}{}__{}", plain(server), plain(tool))]
}

pub(super) fn plain(name: &str) -> String {
    name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_")
}

fn hashed(plain: &str, original: &str, room: usize) -> String {
    let start = plain[..plain.len().min(room - HASH_DIGITS - 1)].trim_end_matches('_');
    let hash = Sha256::digest(original);
    let hash: String = hash[..HASH_DIGITS / 2].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{start}-{hash}")
}
