//! A sub-agent's charter: how its packages are collected, and which revision of its role is current.

use std::path::Path;

use muster_files::{ReadError, read_bytes};
use sha2::{Digest, Sha256};

use super::SUBS;
use crate::journal::{frame, h16};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Charter {
    /// Its packages have a command of their own in the protocol, and are not collected here.
    pub is_explicit: bool,
    pub revision: String,
    /// The files that this was read from, with their tokens.
    pub reads: Vec<(String, String)>,
}

impl Charter {
    pub fn read(root: &Path, name: &str) -> Result<Self, String> {
        let own_policy = match name {
            "saihunt" | "saitest" | "saipython" | "saiui" => Some("core-review"),
            "saiwiki" | "saitranslate" => Some("explicit"),
            _ => None,
        };
        let path = format!("{SUBS}/{name}.md");
        let bytes = match read_bytes(&root.join(&path)) {
            Ok(bytes) => bytes,
            Err(ReadError::Missing) if own_policy.is_none() => return Self::generic(root, path),
            Err(cause) => return Err(format!("{path} {cause}")),
        };
        let text = str::from_utf8(&bytes).map_err(|_| format!("{path} is not UTF-8"))?;
        let text = with_line_feeds(text);
        let mut lines: Vec<_> = text.split_inclusive('\n').collect();
        let only = |key| {
            only_in_fence(&lines, key).ok_or(format!("{path} needs one `{key}` in its yaml block"))
        };
        let ((_, policy), (revision_line, _)) = (only("collect_policy")?, only("role_revision")?);
        let allowed = own_policy
            .as_ref()
            .map_or(&["automatic", "core-review", "explicit"][..], std::slice::from_ref);
        if !allowed.contains(&policy) {
            return Err(format!("`collect_policy` in {path} must be {}", allowed.join(" or ")));
        }
        lines.remove(revision_line);
        Ok(Self {
            is_explicit: policy == "explicit",
            revision: revision("saipen-role-revision-v1\0", &lines.concat()),
            // The engine's receipts name a charter by its whole path.
            reads: vec![(root.join(path).to_string_lossy().into_owned(), h16(&bytes))],
        })
    }

    /// A sub-agent with no charter is bound by the protocol for all of them.
    fn generic(root: &Path, absent: String) -> Result<Self, String> {
        let path = format!("{SUBS}/PROTOCOL.md");
        let bytes = read_bytes(&root.join(&path))
            .map_err(|cause| format!("there is no {absent}, and {path} {cause}"))?;
        let text = with_line_feeds(&String::from_utf8_lossy(&bytes));
        Ok(Self {
            is_explicit: false,
            revision: revision("saipen-generic-role-revision-v1\0", &text),
            reads: vec![(absent, "file-missing-v1".into()), (path, h16(&bytes))],
        })
    }
}

/// The index and value of the one line of the yaml block that has `key`.
fn only_in_fence<'a>(lines: &[&'a str], key: &str) -> Option<(usize, &'a str)> {
    let numbered = lines.iter().map(|line| line.trim()).enumerate();
    let block = numbered.skip_while(|(_, line)| *line != "```yaml").skip(1);
    let mut found = block.take_while(|(_, line)| *line != "```").filter_map(|(index, line)| {
        Some((index, line.strip_prefix(key)?.strip_prefix(':')?.trim().trim_matches(['"', '\''])))
    });
    found.next().filter(|_| found.next().is_none())
}

fn revision(domain: &str, text: &str) -> String {
    let mut digest = Sha256::new_with_prefix(domain);
    frame(&mut digest, text);
    format!("sha256:{:x}", digest.finalize())
}

fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
