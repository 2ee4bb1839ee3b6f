//! A workspace being edited in memory. Each edit changes its own lines and no others.

pub(crate) mod board;
mod log;
pub(crate) mod state;

use muster_files::{EditError, Text};

use super::{Context, Naming, Outcome, Plan};
use crate::Workspace;
use crate::format::board::Board;
use crate::format::stamp::utc;
use crate::format::state::State;
use crate::journal::{Lineage, Policy, Role, Target, Transaction, h16};
use crate::workspace::{BOARD_PATH, Document, LOG_PATH, STATE_PATH};
use crate::write::{Code, Refusal};
pub(crate) use log::{NewEvent, require_whole_log};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Manner {
    /// Byte for byte as the protocol's engine writes.
    Engine,
    /// Only the operation's own lines, and nothing that would raise the bar for hand edits.
    Gentle,
    /// As `Gentle`, but arranged to leave the pick alone, and never naming a ticket in `next_action`.
    Minimal,
}

pub(crate) struct Draft<'a> {
    /// As edited so far. Events join its log on `close`.
    pub workspace: Workspace,
    pub before: &'a Workspace,
    pub manner: Manner,
    /// Whether the engine accepts the workspace as it was.
    pub accepted: bool,
    pub context: &'a Context,
    naming: &'a Naming,
    history: log::History,
    /// Files other than the three core ones, written before them if they are logs and else after.
    pub other_targets: Vec<Target>,
    notes: Vec<String>,
}

impl<'a> Draft<'a> {
    pub fn new(
        before: &'a Workspace,
        manner: Manner,
        accepted: bool,
        naming: &'a Naming,
        context: &'a Context,
    ) -> Self {
        let history = log::History::of(before, accepted);
        Self {
            workspace: before.clone(),
            before,
            manner,
            accepted,
            context,
            naming,
            history,
            other_targets: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// The name to act under, if STATE gives one.
    pub fn agent(&self) -> Option<&'a str> {
        acting_agent(self.before, self.context)
    }

    pub fn now(&self) -> String {
        utc(self.context.now)
    }

    pub fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Writes the events and the stamp.
    pub fn close(&mut self) -> Result<(), Refusal> {
        self.append_events()?;
        if self.manner == Manner::Engine {
            let (before, after) = (self.before, &mut self.workspace);
            end_lines_as_engine(&before.log, &mut after.log, |_| ());
            end_lines_as_engine(&before.board, &mut after.board, Board::parse);
            end_lines_as_engine(&before.state, &mut after.state, State::parse);
        }
        Ok(())
    }

    pub fn into_plan(self, outcome: Outcome) -> Plan {
        let (before, after) = (self.before, &self.workspace);
        let core = [
            (LOG_PATH, Role::Log, bytes(&before.log), bytes(&after.log)),
            (BOARD_PATH, Role::Board, bytes(&before.board), bytes(&after.board)),
            (STATE_PATH, Role::State, bytes(&before.state), bytes(&after.state)),
        ];
        let (mut targets, last): (Vec<_>, Vec<_>) =
            self.other_targets.iter().cloned().partition(|t| t.role == Role::Log);
        // A journal cannot depend on a folder that it writes to.
        let writes_sealed_logs = !targets.is_empty();
        let mut reads = Vec::new();
        for (path, role, before, after) in core {
            if before != after {
                targets.push(Target {
                    path: path.into(),
                    role,
                    before: before.map(Vec::from),
                    after: after.map(Vec::from),
                });
            } else if let Some(before) = before {
                reads.push((path.to_owned(), h16(before)));
            }
        }
        targets.extend(last);

        let as_engine = self.manner == Manner::Engine;
        let mut transaction = Transaction {
            op_id: self.naming.op_id.clone(),
            operation: self.naming.operation.into(),
            created_at: self.context.now,
            agent: self.agent().unwrap_or(USER).into(),
            payload_hash: self.naming.payload_hash.clone(),
            policy: if as_engine { Policy::CoreFast } else { Policy::None },
            lineage: if as_engine {
                Lineage::Ensure { fresh: self.context.fresh_lineage.clone() }
            } else {
                Lineage::AsFound
            },
            targets,
            reads,
            metadata: None,
            receipt_stays_in_ops: false,
        };
        if !writes_sealed_logs && !transaction.is_in_viewers_form() {
            transaction.reads.push((".saipen/logs".into(), self.context.logs_token.clone()));
        }
        let outcome = Outcome { event: self.history.first_new, notes: self.notes, ..outcome };
        Plan {
            outcome,
            transaction: Some(transaction).filter(|transaction| !transaction.targets.is_empty()),
        }
    }
}

/// Stands in where STATE names no usable agent.
pub(crate) const USER: &str = "user";

pub(crate) fn acting_agent<'a>(workspace: &'a Workspace, context: &'a Context) -> Option<&'a str> {
    let named = context.agent.as_deref().or_else(|| workspace.state.as_ref()?.text("agent"));
    named.map(str::trim).filter(|name| !name.is_empty())
}

fn bytes<T>(document: &Option<Document<T>>) -> Option<&[u8]> {
    document.as_ref().map(|document| document.text.bytes())
}

/// Replaces a document's text with what `edit` makes of it, and parses that.
pub(crate) fn rewrite<T>(
    document: &mut Document<T>,
    parse: impl FnOnce(&str) -> T,
    edit: impl FnOnce(&Text) -> Result<Text, EditError>,
) -> Result<(), Refusal> {
    document.text = edit(&document.text).map_err(|error| {
        let message =
            format!("{} {error}. Change the text, or save that file as UTF-8.", document.path);
        Code::ValidationFailed.because(message).repair("file.encoding")
    })?;
    document.parsed = parse(&document.text);
    Ok(())
}

/// The engine gives a changed file one kind of line ending, and a final one only if it had one.
fn end_lines_as_engine<T>(
    before: &Option<Document<T>>,
    after: &mut Option<Document<T>>,
    parse: impl FnOnce(&str) -> T,
) {
    let (Some(before), Some(after)) = (before, after) else { return };
    let had_final_ending = before.text.is_empty() || before.text.ends_with(['\n', '\r']);
    if before.text == after.text || had_final_ending && !before.text.contains('\r') {
        return;
    }
    let ending =
        ["\r\n", "\r"].into_iter().find(|ending| before.text.contains(ending)).unwrap_or("\n");
    let plain = after.text.replace("\r\n", "\n").replace('\r', "\n");
    let plain = if had_final_ending { &plain } else { plain.trim_end_matches('\n') };
    *after = Document::new(&after.path, plain.replace('\n', ending).as_str().into(), parse);
}

/// Why a core file is not there to be edited.
fn unavailable(workspace: &Workspace, path: &str) -> String {
    let cause = workspace
        .unread
        .iter()
        .find(|unread| unread.path == path)
        .map(|unread| unread.cause.to_string());
    format!("{path} {}", cause.as_deref().unwrap_or("holds binary data"))
}
