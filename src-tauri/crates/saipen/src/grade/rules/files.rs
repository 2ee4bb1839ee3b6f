//! Files as a whole: whether they can be read, and their bytes.

use muster_files::{Encoding, ReadError, Text};

use super::history::History;
use crate::Workspace;
use crate::format::state::State;
use crate::grade::RuleId::*;
use crate::grade::findings::{FileFindings, Findings};
use crate::workspace::{BOARD_PATH, Document, LOG_PATH, STATE_PATH, SubKind, Unread};

pub(super) fn check(
    workspace: &Workspace,
    board_is_cut_off: bool,
    history: &History,
    out: &mut Findings,
) {
    for unread in &workspace.unread {
        let is_explained =
            |folder: &Unread| folder.cause == unread.cause && is_inside(&unread.path, &folder.path);
        if !workspace.unread.iter().any(is_explained) {
            report_unread(unread, is_aside(workspace, &unread.path), &mut out.file(&unread.path));
        }
    }
    // A half-written file has been reported by its own grammar.
    let is_unfinished = |state: &Option<Document<State>>, path: &str| {
        state.as_ref().is_some_and(|state| state.path == path && state.closing_fence.is_none())
    };
    let member_of = |path: &str| {
        let sub = workspace.subs.iter().find(|sub| is_inside(path, &sub.folder));
        sub.filter(|sub| sub.kind != SubKind::Elsewhere)
    };
    for (path, text) in workspace.texts() {
        let out = &mut out.file(path);
        if text.looks_binary() {
            // Without a mark, the protocol knows UTF-16 only where much of it is ASCII.
            let fault = match text.bytes() {
                [b'#' | b'-', 0, ..] | [0, b'#' | b'-', ..] => {
                    "looks like UTF-16 with no byte order mark, and cannot be read. Save it as UTF-8"
                }
                _ => "holds binary data, not text. Restore it from version control or a backup",
            };
            let finding = out.raise(FileBinary, path).warn_if(is_aside(workspace, path));
            finding.say(format!("{} {fault}.", name(path)));
            continue;
        }
        let is_core = [STATE_PATH, BOARD_PATH, LOG_PATH].contains(&path) || is_sealed(path);
        let is_appended_to = is_core
            || workspace.manifest.as_ref().is_some_and(|manifest| manifest.path == path)
            || !is_outbox(path) && member_of(path).is_some();
        let ends_line = text.is_empty() || text.ends_with('\n');
        // A wide encoding puts a NUL after the line feed, where tools look for it.
        let hides_line_feed = text.ends_with('\n') && !text.bytes().ends_with(b"\n");
        // The protocol's tools skip the mark of a sealed log, and only of that.
        let is_plain = text.is_plain_utf8() || is_sealed(path) && text.encoding() == Encoding::Utf8;
        // A package's title becomes a ticket, with the letters of a code page that was only guessed.
        let is_guessed = is_outbox(path) && text.encoding() == Encoding::Windows1251;
        if is_core && !is_plain || is_appended_to && hides_line_feed || is_guessed {
            report_encoding(path, text, out);
        }
        let is_cut_off = || {
            is_unfinished(&workspace.state, path)
                || member_of(path).is_some_and(|sub| is_unfinished(&sub.state, path))
                || path == BOARD_PATH && board_is_cut_off
                || path == LOG_PATH && history.is_cut_off
        };
        if is_appended_to && !ends_line && !is_cut_off() {
            out.raise(FileFinalNewline, path).say(format!(
                "{} does not end with a line feed, so the next line added would join its last. Add one.",
                name(path)
            ));
        }
    }
}

fn report_unread(Unread { path, cause }: &Unread, is_aside: bool, out: &mut FileFindings<'_>) {
    let name = name(path);
    let (rule, advice) = match cause {
        ReadError::Missing => (FileMissing, "Restore it from version control or a backup."),
        ReadError::TooLarge { .. } | ReadError::TooManyLines => {
            (FileSize, "Move its older part to another file.")
        }
        ReadError::NotAFile => (FileUnreadable, "Put the file in its place."),
        ReadError::Unreadable(_) => (FileUnreadable, "Check its permissions and any link to it."),
    };
    out.raise(rule, path).warn_if(is_aside).say(format!("{name} {cause}. {advice}"));
}

fn report_encoding(path: &str, text: &Text, out: &mut FileFindings<'_>) {
    let (encoding, is_marked) = (text.encoding(), text.has_byte_order_mark());
    let mark = if is_marked { " with a byte order mark" } else { "" };
    let is_whole = encoding == Encoding::Utf8 || !text.contains(char::REPLACEMENT_CHARACTER);
    out.raise(FileEncoding, path).warn_if(is_outbox(path)).fixable_if(is_marked && is_whole).say(format!(
        "{} is {encoding}{mark}, which the protocol's tools misread. Save it as UTF-8 without a byte order mark.",
        name(path)
    ));
}

/// Agents can work without these, so losing one only warns.
fn is_aside(workspace: &Workspace, path: &str) -> bool {
    let is_in = |folder: &str| path == folder || is_inside(path, folder);
    let mut elsewhere = workspace.subs.iter().filter(|sub| sub.kind == SubKind::Elsewhere);
    is_outbox(path)
        || [".saipen/KNOWLEDGE", ".saipen/recovery", ".saipen/MANIFEST.json"].into_iter().any(is_in)
        || path == "extensions/subs"
        || elsewhere.any(|sub| is_in(&sub.folder))
}

fn is_outbox(path: &str) -> bool {
    path.ends_with("/OUTBOX.md")
}

pub(super) fn is_sealed(path: &str) -> bool {
    is_inside(path, ".saipen/logs")
}

pub(super) fn is_inside(path: &str, folder: &str) -> bool {
    path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'))
}

fn name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
