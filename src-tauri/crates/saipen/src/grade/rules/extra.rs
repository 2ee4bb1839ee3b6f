//! The optional files beside the three core ones.

use std::collections::HashSet;

use muster_files::{Line, lines};

use super::legible;
use crate::Workspace;
use crate::format::phase::Phase;
use crate::format::state::State;
use crate::format::{excerpt, is_digits, is_hex};
use crate::grade::RuleId::*;
use crate::grade::findings::{FileFindings, Findings};
use crate::grade::words::strip_prefix_any_case;
use crate::workspace::{Document, FOLDER};

const INSTALL_ENTRIES: &str = "phases/ tools/ tests/ schemas/ adapters/ templates/ RFC.md BOOT.md \
    SKILL.md STYLE.md UI.md CONFORMANCE.md";
const PROGRESS_KEYS: [&str; 6] =
    ["vectors", "surface", "findings", "cursor", "head_start", "head_end"];

pub(super) fn check(workspace: &Workspace, state: Option<&State>, out: &mut Findings) {
    if let Some(identity) = legible(&workspace.identity).filter(|file| !is_identity(&file.text)) {
        out.file(&identity.path).raise(ExtraIdentity, "lineage").say(
            "IDENTITY.md must be `project_lineage: lineage-<32 hex digits>` between two `---` lines. Restore it from version control; a new value would make this another project.",
        );
    }
    for note in &workspace.knowledge {
        if let Some(line) = lines(&note.text).find(|line| is_log_line(line.text)) {
            out.file(&note.path).raise(ExtraKnowledge, &note.path).at(line.number).say(
                "This note holds log events. Keep lasting facts here, and leave events to LOG.md.",
            );
        }
    }
    if let Some(digest) = legible(&workspace.digest).filter(|file| !is_digest(&file.text)) {
        out.file(&digest.path).raise(ExtraDigest, "digest").say(
            "The digest must be exactly three lines, starting `done:`, `remaining:` and `awaiting:`. Rewrite it.",
        );
    }
    if let Some(progress) = legible(&workspace.markhunt_progress)
        && let Some(fault) = progress_fault(&progress.text, state.and_then(State::phase))
    {
        out.file(&progress.path).raise(ExtraMarkhunt, "progress").say(format!(
            "The record of the MARKHUNT audit {fault}. Correct it, or run the audit again."
        ));
    }
    if let Some(preferences) = legible(&workspace.user_person) {
        check_preferences(preferences, &mut out.file(&preferences.path));
    }
    let is_copied = |entry: &&str| INSTALL_ENTRIES.split(' ').any(|name| name == *entry);
    let copies: Vec<_> = workspace.entries.iter().map(String::as_str).filter(is_copied).collect();
    if let Some(first) = copies.first() {
        let path = format!("{FOLDER}/{}", first.trim_end_matches('/'));
        out.file(&path).raise(ExtraHomeCopy, "install").say(format!(
            "`.saipen/` holds {}, copied from the protocol's install, and a copy goes stale. Remove it; `saipen_home` points to the original.",
            copies.join(", ")
        ));
    }
}

fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text).filter(|line| !line.is_blank())
}

fn is_identity(text: &str) -> bool {
    let lines: Vec<_> = filled_lines(text).take(4).map(|line| line.text.trim()).collect();
    let ["---", field, "---"] = lines[..] else { return false };
    let lineage = field.strip_prefix("project_lineage:").map(str::trim);
    lineage.and_then(|value| value.strip_prefix("lineage-")).is_some_and(|hex| is_hex(hex, 32))
}

fn is_log_line(line: &str) -> bool {
    let Some(entry) = line.strip_prefix("- ").map(str::trim_start) else { return false };
    let mut parts = entry.splitn(3, ['.', '/', '-']);
    let (Some(first), Some(month), Some(rest)) = (parts.next(), parts.next(), parts.next()) else {
        return false;
    };
    let is_dated = matches!((first.len(), month.len()), (2..=4, 2))
        && [first, month, rest.get(..2).unwrap_or_default()].into_iter().all(is_digits);
    is_dated && ["RUN:", "DEC:", "H:"].iter().any(|kind| rest.contains(kind))
}

fn is_digest(text: &str) -> bool {
    let mut lines = filled_lines(text);
    let opens_next = |label: &str| {
        lines.next().is_some_and(|line| strip_prefix_any_case(line.text.trim(), label).is_some())
    };
    ["done:", "remaining:", "awaiting:"].into_iter().all(opens_next) && lines.next().is_none()
}

fn progress_fault(text: &str, phase: Option<Phase>) -> Option<String> {
    let value = |key: &str| {
        lines(text).find_map(|line| Some(line.text.strip_prefix(key)?.strip_prefix(':')?.trim()))
    };
    let values = PROGRESS_KEYS.map(value);
    let [Some(vectors), Some(_), Some(_), Some(cursor), Some(start), Some(end)] = values else {
        let absent = PROGRESS_KEYS.into_iter().zip(values).filter(|(_, value)| value.is_none());
        return Some(format!(
            "lacks {}",
            absent.map(|(key, _)| key).collect::<Vec<_>>().join(", ")
        ));
    };
    let is_covered = |vector| vectors.split(|c: char| !c.is_ascii_digit()).any(|n| n == vector);
    let has_moved_on =
        phase.is_some_and(|phase| !matches!(phase, Phase::Markhunt | Phase::Blocked));
    let fault = match cursor {
        _ if (start == "no-git") != (end == "no-git") => "has `no-git` for only one of its heads",
        "done" if !["1", "2", "3", "4", "5"].into_iter().all(is_covered) => {
            "says it is done without all of vectors 1 to 5"
        }
        "partial" if has_moved_on => "is partial, and the project has left that phase",
        "done" | "partial" => return None,
        _ => "has a `cursor` other than partial or done",
    };
    Some(fault.to_owned())
}

fn check_preferences(document: &Document, out: &mut FileFindings<'_>) {
    if lines(&document.text).next().is_none_or(|line| line.text.trim() != "# USERPERSON") {
        out.raise(ExtraUserperson, "title").at(1).say("Make the first line `# USERPERSON`.");
    }
    let mut seen = HashSet::new();
    for line in filled_lines(&document.text).filter(|line| line.number > 1) {
        let words =
            |text: &str| text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        let fault = match line.text.trim().strip_prefix("- ").map(|text| seen.insert(words(text))) {
            Some(true) => continue,
            Some(false) => "repeats an earlier preference. Remove it",
            None => "is not a preference. Start it with `- `, or remove it",
        };
        let quoted = excerpt(line.text);
        out.raise(ExtraUserperson, &quoted)
            .at(line.number)
            .say(format_args!("`{quoted}` {fault}."));
    }
}
