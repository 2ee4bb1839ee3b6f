//! A package's identity, and the traces that collecting it leaves.

use muster_files::lines;
use sha2::{Digest, Sha256};

use crate::Workspace;
use crate::format::outbox::{Outbox, Package};
use crate::journal::frame;
use crate::workspace::Document;

/// The same whatever the package's status and line ends.
pub fn identity(outbox: &Document<Outbox>, package: &Package) -> String {
    let block: Vec<_> =
        lines(&outbox.text[package.place.span.clone()])
            .map(|line| {
                if line.text.starts_with("- **status:**") {
                    "- **status:** ready"
                } else {
                    line.text
                }
            })
            .collect();
    let mut digest = Sha256::new_with_prefix("saipen-sub-collect-v1\0");
    frame(&mut digest, format!("{}\n", block.join("\n").trim_end_matches('\n')));
    for key in ["producer", "source_head", "source_tree_fingerprint", "role_revision"] {
        frame(&mut digest, package.field(key).unwrap_or_default());
    }
    format!("sha256:{:x}", digest.finalize())
}

/// Collecting leaves a package `ready`. The manifest remembers only each sub-agent's last one, so
/// an earlier one is known by its ticket or its event.
pub fn is_collected(workspace: &Workspace, outbox: &Document<Outbox>, package: &Package) -> bool {
    let identity = identity(outbox, package);
    let mut texts = workspace
        .board
        .iter()
        .map(|board| &board.text)
        .chain(workspace.logs().map(|log| &log.text));
    let mention = format!("package_identity={identity}");
    last_collected(workspace).any(|(_, last)| last == identity)
        || texts.any(|text| memchr::memmem::find(text.as_bytes(), mention.as_bytes()).is_some())
}

/// What the journal's policy `sub_collect` adds to `core_fast`.
pub(crate) fn check_receipts(workspace: &Workspace) -> Result<(), String> {
    if workspace.manifest.as_ref().is_none_or(|manifest| !manifest.problems.is_empty()) {
        return Err("The sub-agents' manifest is missing or malformed.".into());
    }
    for (name, wanted) in last_collected(workspace) {
        let outboxes =
            workspace.subs.iter().filter(|sub| sub.name == name).flat_map(|sub| &sub.outbox);
        let all = outboxes
            .flat_map(|outbox| outbox.packages.iter().map(|package| identity(outbox, package)));
        let is_traced = all.filter(|identity| identity == wanted).count() == 1
            && workspace.board.as_ref().is_some_and(|board| board.text.contains(wanted))
            && workspace.log.as_ref().is_some_and(|log| log.text.contains(wanted));
        if !is_traced {
            return Err(format!(
                "The package last collected from {name} is not in its outbox, BOARD.md and LOG.md alike."
            ));
        }
    }
    Ok(())
}

/// Each sub-agent's name, with the identity in its `last_collect`.
fn last_collected(workspace: &Workspace) -> impl Iterator<Item = (&str, &str)> {
    let members = workspace.manifest.iter().flat_map(|manifest| &manifest.members);
    members.filter_map(|member| {
        Some((&*member.name, member.last_collect.as_ref()?.split_once('@')?.0))
    })
}
