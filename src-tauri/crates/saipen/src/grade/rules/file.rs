//! Files that cannot be read, or whose bytes other tools would misread.

use muster_files::{Encoding, ReadError, Text};

use crate::Workspace;
use crate::grade::RuleId::*;
use crate::grade::findings::Findings;
use crate::workspace::FOLDER;

pub(super) fn check(workspace: &Workspace, out: &mut Findings) {
    let is_sealed_off = workspace.unread.iter().any(|unread| unread.path == FOLDER);
    for unread in workspace.unread.iter().filter(|unread| !is_sealed_off || unread.path == FOLDER) {
        let (rule, advice) = match unread.cause {
            ReadError::Missing => (FileMissing, "Restore it from version control or a backup."),
            ReadError::TooLarge { .. } => (FileSize, "Split it, or move old content out."),
            _ => (FileUnreadable, "Make it an ordinary file or folder that you may read."),
        };
        let path = &unread.path;
        out.file(path)
            .raise(rule, path)
            .warn_if(is_note(path))
            .say(format!("{path} {}. {advice}", unread.cause));
    }
    for (path, text) in workspace.texts().filter(|(_, text)| text.looks_binary()) {
        out.file(path).raise(FileBinary, path).warn_if(is_note(path)).say(format!(
            "{path} holds {} bytes of binary data, not text. Restore it from version control or a backup.",
            text.bytes().len()
        ));
    }
    let mut check = |path: &str, text: &Text, is_core, is_cut_off| {
        if !text.looks_binary() {
            check_bytes(path, text, is_core, is_cut_off, out);
        }
    };
    if let Some(state) = &workspace.state {
        check(&state.path, &state.text, true, state.closing_fence.is_none());
    }
    workspace.board.iter().for_each(|board| check(&board.path, &board.text, true, false));
    workspace.logs().for_each(|log| check(&log.path, &log.text, true, false));
    workspace.manifest.iter().for_each(|list| check(&list.path, &list.text, false, false));
    for sub in workspace.subs.iter().filter(|sub| sub.kind != crate::workspace::SubKind::Elsewhere)
    {
        sub.state.iter().for_each(|state| check(&state.path, &state.text, false, false));
        sub.board.iter().for_each(|board| check(&board.path, &board.text, false, false));
        sub.log.iter().for_each(|log| check(&log.path, &log.text, false, false));
    }
}

/// Agents can work without these.
fn is_note(path: &str) -> bool {
    path.starts_with(".saipen/KNOWLEDGE") || path.ends_with("OUTBOX.md") || path.ends_with(".json")
}

fn check_bytes(path: &str, text: &Text, is_core: bool, is_cut_off: bool, out: &mut Findings) {
    let out = &mut out.file(path);
    let ends_line = text.is_empty() || text.ends_with('\n');
    let hides_line_feed = ends_line && text.bytes().last().is_some_and(|byte| *byte != b'\n');
    if !text.is_plain_utf8() && (is_core || hides_line_feed) {
        let is_marked = text.has_byte_order_mark();
        let mark = if is_marked { " with a byte order mark" } else { "" };
        out.raise(FileEncoding, path)
            .fixable_if(is_marked && text.encoding() != Encoding::DamagedUtf8)
            .say(format!(
                "{path} is {}{mark}, which agents' tools misread. Save it as plain UTF-8.",
                text.encoding()
            ));
    }
    if !ends_line && !is_cut_off {
        out.raise(FileFinalNewline, path).say(format!(
            "{path} ends mid-line, so the next line added would join the last. End it with a line break."
        ));
    }
}
