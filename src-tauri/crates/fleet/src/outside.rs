//! Changes to STATE, BOARD and LOG that no journal accounts for.

use jiff::Timestamp;
use muster_files::Text;
use muster_saipen::Workspace;
use muster_saipen::journal::has_receipt;
use muster_saipen::workspace::Document;
use serde::Serialize;
use ts_rs::TS;

use crate::Loaded;

/// The latest such change to one file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct OutsideChange {
    pub file: String,
    #[ts(type = "string")]
    pub modified: Timestamp,
}

type File<'a> = Option<(&'a str, &'a Text, Timestamp)>;

fn main_files(workspace: &Workspace) -> [File<'_>; 3] {
    fn of<T>(document: &Option<Document<T>>) -> File<'_> {
        document.as_ref().and_then(|it| Some((it.path.as_str(), &it.text, it.modified?)))
    }
    [of(&workspace.state), of(&workspace.board), of(&workspace.log)]
}

fn manual_records(workspace: &Workspace) -> usize {
    workspace.board.as_ref().map_or(0, |board| board.text.matches("Manual: ").count())
}

/// Those known before, with the new ones. A record of manual work settles all that came before it.
pub(crate) fn outside_changes(before: &Loaded, now: &Workspace) -> Vec<OutsideChange> {
    let mut changes = before.outside_changes.clone();
    if !changes.is_empty() && manual_records(now) > manual_records(&before.workspace) {
        changes.clear();
    }
    for (earlier, current) in main_files(&before.workspace).into_iter().zip(main_files(now)) {
        let Some((path, text, modified)) = current else { continue };
        let is_same = earlier.is_some_and(|(_, earlier, _)| earlier.bytes() == text.bytes());
        if !is_same && !has_receipt(&now.root, path, text.bytes(), modified) {
            changes.retain(|change| change.file != path);
            changes.push(OutsideChange { file: path.to_owned(), modified });
        }
    }
    changes
}
