//! Loading a workspace's sub-agents, from wherever its version keeps them.

use std::path::Path;

use muster_files::{lines, read_file};

use super::read::Reader;
use super::{SubAgent, SubKind, Workspace};
use crate::format::manifest::Manifest;
use crate::format::outbox::Outbox;
use crate::format::state::State;
use crate::format::sub_board::SubBoard;

const SUBS: &str = ".saipen/extensions/subs";
/// Where they lived before release 7.35, and where the protocol's home keeps its master copies.
const SUBS_AT_ROOT: &str = "extensions/subs";

/// The manifest is not among them: every project's differs from the home's.
const SHARED_PROTOCOL_FILES: [&str; 5] =
    ["PROTOCOL.md", "README.md", "TEMPLATE/STATE.md", "TEMPLATE/BOARD.md", "TEMPLATE/LOG.md"];

pub(super) fn read_into(workspace: &mut Workspace, reader: &mut Reader<'_>) {
    let has = |name: &str| workspace.entries.iter().any(|entry| entry == name);
    let is_current_layout =
        has("extensions/") && reader.list(".saipen/extensions").contains(&"subs/".to_owned());
    let base = if is_current_layout { SUBS } else { SUBS_AT_ROOT };
    let entries = reader.list(base);
    let mut subs = Vec::new();
    for name in folder_names(&entries).filter(|name| *name != "_shared") {
        let kind = if name == "TEMPLATE" { SubKind::Template } else { SubKind::Member };
        subs.push(read_sub(reader, &format!("{base}/{name}"), name, kind));
    }
    if has("subs/") {
        let entries = reader.list(".saipen/subs");
        for name in folder_names(&entries).filter(|name| !["_shared", "TEMPLATE"].contains(name)) {
            subs.push(read_sub(reader, &format!(".saipen/subs/{name}"), name, SubKind::Elsewhere));
        }
    }
    let translator = if has("saitranslate/") { ".saipen/saitranslate" } else { ".saitranslate" };
    if reader.root.join(translator).is_dir() {
        subs.push(read_sub(reader, translator, "saitranslate", SubKind::Elsewhere));
    }
    subs.sort_by(|a, b| a.name.cmp(&b.name));
    workspace.subs = subs;

    if !entries.is_empty() {
        workspace.manifest = reader.optional(&format!("{base}/MANIFEST.md"), Manifest::parse);
        if let Some(home) = workspace.state.as_ref().and_then(|state| state.text("saipen_home")) {
            workspace.stale_protocol_files = stale_files(&reader.root.join(base), home);
        }
    }
}

fn folder_names(entries: &[String]) -> impl Iterator<Item = &str> {
    entries.iter().filter_map(|entry| entry.strip_suffix('/'))
}

fn read_sub(reader: &mut Reader<'_>, folder: &str, name: &str, kind: SubKind) -> SubAgent {
    let kitchen = format!("{folder}/kitchen");
    reader.folders.push(folder.to_owned());
    if reader.root.join(&kitchen).is_dir() {
        reader.folders.push(kitchen.clone());
    }
    SubAgent {
        name: name.to_owned(),
        kind,
        folder: folder.to_owned(),
        state: reader.optional(&format!("{folder}/STATE.md"), State::parse),
        board: reader.optional(&format!("{folder}/BOARD.md"), SubBoard::parse),
        log: reader.plain(&format!("{folder}/LOG.md")),
        outbox: reader.optional(&format!("{kitchen}/OUTBOX.md"), |text| Outbox::parse(text, name)),
    }
}

fn stale_files(local: &Path, home: &str) -> Vec<String> {
    // The path comes from the project, and opening a network share would hand it the user's login.
    let is_share = home.chars().take(2).all(|c| matches!(c, '/' | '\\'));
    if is_share || !Path::new(home).is_absolute() {
        return Vec::new();
    }
    let master = Path::new(home).join(SUBS_AT_ROOT);
    let differs = |name: &&str| {
        let Ok(wanted) = read_file(&master.join(name)) else { return false };
        let own = read_file(&local.join(name));
        !own.is_ok_and(|own| {
            lines(&own.text).map(|l| l.text).eq(lines(&wanted.text).map(|l| l.text))
        })
    };
    SHARED_PROTOCOL_FILES.into_iter().filter(differs).map(str::to_owned).collect()
}
