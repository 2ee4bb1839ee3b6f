//! The optional files beside the three core ones.

use std::collections::HashSet;

use muster_files::{Line, lines};

use super::legible;
use crate::Workspace;
use crate::format::phase::Phase;
use crate::format::state::State;
use crate::format::{excerpt, is_hex};
use crate::grade::RuleId::*;
use crate::grade::findings::Findings;
use crate::grade::words::{split_number, strip_prefix_any_case};
use crate::workspace::{Document, FOLDER};

const INSTALL: [&str; 12] = [
    "phases/",
    "tools/",
    "tests/",
    "schemas/",
    "adapters/",
    "templates/",
    "RFC.md",
    "BOOT.md",
    "SKILL.md",
    "STYLE.md",
    "UI.md",
    "CONFORMANCE.md",
];

fn filled(document: &Document) -> impl Iterator<Item = Line<'_>> {
    lines(&document.text).filter(|line| !line.is_blank())
}

pub(super) fn check(workspace: &Workspace, state: Option<&State>, out: &mut Findings) {
    for name in workspace.entries.iter().filter(|name| INSTALL.contains(&name.as_str())) {
        let path = format!("{FOLDER}/{}", name.trim_end_matches('/'));
        out.file(&path).raise(ExtraHomeCopy, name).say(format!(
            "{path} belongs to the protocol's install, and a copy goes stale. Remove it."
        ));
    }
    if let Some(identity) = legible(&workspace.identity) {
        let found: Vec<_> = filled(identity).take(4).map(|line| line.text.trim()).collect();
        let is_lineage = |line: &str| {
            line.strip_prefix("project_lineage: lineage-").is_some_and(|hex| is_hex(hex, 32))
        };
        if !matches!(found[..], ["---", line, "---"] if is_lineage(line)) {
            out.file(&identity.path).raise(ExtraIdentity, "IDENTITY.md").say("IDENTITY.md must hold only `project_lineage: lineage-<32 hex digits>` between `---` lines. Restore it.");
        }
    }
    for note in workspace.knowledge.iter().filter(|note| !note.text.looks_binary()) {
        if let Some(line) = lines(&note.text).find(|line| is_log_line(line.text)) {
            out.file(&note.path).raise(ExtraKnowledge, &note.path).at(line.number).say("KNOWLEDGE is for lasting facts, and this is a log line. Restate it as a fact or remove it.");
        }
    }
    if let Some(digest) = legible(&workspace.digest) {
        let mut found = filled(digest);
        let is_ordered = ["done:", "remaining:", "awaiting:"].iter().all(|label| {
            found
                .next()
                .is_some_and(|line| strip_prefix_any_case(line.text.trim(), label).is_some())
        });
        if !is_ordered || found.next().is_some() {
            out.file(&digest.path).raise(ExtraDigest, "digest").say(
                "Rewrite the digest as exactly three lines: `done:`, `remaining:` and `awaiting:`.",
            );
        }
    }
    if let Some(progress) = legible(&workspace.markhunt_progress)
        && let Some(fault) = markhunt_fault(progress, state.and_then(State::phase))
    {
        out.file(&progress.path)
            .raise(ExtraMarkhunt, "progress")
            .say(format!("The MARKHUNT progress file {fault}. Correct it or run the hunt again."));
    }
    if let Some(person) = legible(&workspace.user_person) {
        let out = &mut out.file(&person.path);
        if lines(&person.text).next().is_none_or(|line| line.text.trim() != "# USERPERSON") {
            out.raise(ExtraUserperson, "title").at(1).say("Make line 1 `# USERPERSON`.");
        }
        let mut seen = HashSet::new();
        for line in filled(person).filter(|line| line.number > 1) {
            let text = line.text.trim();
            if !text.starts_with("- ") || !seen.insert(text.to_lowercase()) {
                out.raise(ExtraUserperson, excerpt(text)).at(line.number).say(
                    "Each preference is one `- ` bullet, given once. Correct or remove this line.",
                );
            }
        }
    }
}

fn is_log_line(line: &str) -> bool {
    let after_date = || {
        let (_, rest) = split_number(line.strip_prefix("- ")?)?;
        let (_, rest) = split_number(rest.strip_prefix(['.', '-', '/'])?)?;
        Some(split_number(rest.strip_prefix(['.', '-', '/'])?)?.1)
    };
    after_date().is_some_and(|rest| ["RUN:", "DEC:", "H:"].iter().any(|kind| rest.contains(kind)))
}

fn markhunt_fault(progress: &Document, phase: Option<Phase>) -> Option<&'static str> {
    let values =
        ["vectors", "surface", "findings", "cursor", "head_start", "head_end"].map(|key| {
            filled(progress)
                .find_map(|line| line.text.trim().strip_prefix(key)?.strip_prefix(':'))
                .map(str::trim)
        });
    let [Some(vectors), Some(_), Some(_), Some(cursor), Some(start), Some(end)] = values else {
        return Some("lacks one of vectors, surface, findings, cursor, head_start and head_end");
    };
    match cursor {
        _ if (start == "no-git") != (end == "no-git") => Some("has `no-git` for only one head"),
        "done" => (!('1'..='5').all(|vector| vectors.contains(vector)))
            .then_some("is done without all five vectors"),
        "partial" => phase
            .filter(|phase| !matches!(phase, Phase::Markhunt | Phase::Blocked))
            .map(|_| "is partial though the hunt was left"),
        _ => Some("has a cursor that is neither partial nor done"),
    }
}
