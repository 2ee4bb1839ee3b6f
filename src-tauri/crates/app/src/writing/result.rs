//! What a write gives back, whether it was made, previewed or refused.

use muster_files::Text;
use muster_saipen::journal::Target;
use muster_saipen::write::{Refusal, Written};
use serde::{Deserialize, Serialize};
use similar::TextDiff;
use ts_rs::TS;

use crate::{Code, Remedy};

#[derive(Clone, Debug, Serialize, TS)]
pub struct WriteResult {
    pub ok: bool,
    pub code: ResultCode,
    pub message: String,
    /// In a dry run, the files that would change.
    pub changed_files: Vec<String>,
    pub ticket: Option<String>,
    /// The first event logged, such as `E-12`.
    pub event_id: Option<String>,
    /// What was left alone, and why.
    pub notes: Vec<String>,
    /// For a refusal, the step that clears the way.
    pub remedy: Option<Remedy>,
    pub dry_run: bool,
    /// Only in a dry run.
    pub diffs: Vec<FileDiff>,
    /// The arguments of each command that the project's own engine ran, or in a dry run would run.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub engine_commands: Option<Vec<Vec<String>>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum ResultCode {
    Known(Code),
    /// From the project's own engine, as it spelled it.
    Other(String),
}

impl PartialEq<Code> for ResultCode {
    fn eq(&self, code: &Code) -> bool {
        *self == Self::Known(*code)
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct FileDiff {
    pub file: String,
    /// In unified format. A change of encoding is told in a line that starts with `#`.
    pub diff: String,
}

impl WriteResult {
    pub(super) fn new(written: Result<Written, Refusal>, dry_run: bool) -> Self {
        let bare = |ok, code, message| Self {
            ok,
            code: ResultCode::Known(code),
            message,
            changed_files: Vec::new(),
            ticket: None,
            event_id: None,
            notes: Vec::new(),
            remedy: None,
            dry_run,
            diffs: Vec::new(),
            engine_commands: None,
        };
        match written {
            Err(Refusal { code, message, remedy }) => {
                Self { remedy: remedy.map(|remedy| *remedy), ..bare(false, code, message) }
            }
            Ok(Written { outcome, changed_files, changes }) => Self {
                changed_files,
                ticket: outcome.ticket,
                event_id: outcome.event.map(|id| format!("E-{id}")),
                notes: outcome.notes,
                diffs: changes.into_iter().filter(|_| dry_run).map(FileDiff::of).collect(),
                ..bare(true, outcome.code, outcome.message)
            },
        }
    }
}

impl FileDiff {
    fn of(Target { path, before, after, .. }: Target) -> Self {
        let name = |side: &str, bytes: &Option<_>| {
            if bytes.is_some() { format!("{side}/{path}") } else { "/dev/null".to_owned() }
        };
        let mut diff = format!("--- {}\n+++ {}\n", name("a", &before), name("b", &after));
        let [before, after] = [before, after].map(|bytes| Text::decode(bytes.unwrap_or_default()));
        if !before.is_empty() && !after.is_empty() && before.form() != after.form() {
            diff += &format!("# saved as {} instead of {}\n", after.form(), before.form());
        }
        let [before, after] = [&before, &after].map(Text::with_plain_endings);
        diff += &TextDiff::from_lines(&before, &after).unified_diff().context_radius(2).to_string();
        Self { file: path, diff }
    }
}
