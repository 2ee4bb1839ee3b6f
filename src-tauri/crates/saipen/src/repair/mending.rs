//! A copy of a workspace being mended, and the write that makes the real one match it.

use std::ops::Range;

use muster_files::Text;
use serde_json::json;

use super::REPAIR;
use crate::Workspace;
use crate::format::board::Board;
use crate::format::manifest::Manifest;
use crate::format::state::{State, Value};
use crate::format::sub_board::SubBoard;
use crate::grade::Repository;
use crate::journal::{Lineage, Policy, Role, Target, Transaction, h16};
use crate::plan::draft::state::set_field;
use crate::plan::draft::{USER, acting_agent, rewrite};
use crate::plan::{Context, Draft, Manner, Naming};
use crate::workspace::{BOARD_PATH, Document, LOG_PATH, STATE_PATH};
use crate::write::{Code, Refusal};

pub(super) type Edited = Result<(), Refusal>;

#[derive(Clone)]
pub(super) struct Mending<'a> {
    pub workspace: Workspace,
    pub repository: Repository,
    pub context: &'a Context,
}

impl<'a> Mending<'a> {
    pub fn new(workspace: &Workspace, repository: &Repository, context: &'a Context) -> Self {
        Self { workspace: workspace.clone(), repository: repository.clone(), context }
    }

    pub fn text(&self, path: &str) -> Result<&Text, Refusal> {
        text_of(&self.workspace, path).ok_or_else(|| unreadable(path))
    }

    /// The project's STATE, or a sub-agent's.
    pub fn state(&self, path: &str) -> Result<&Document<State>, Refusal> {
        let of_subs = self.workspace.subs.iter().flat_map(|sub| &sub.state);
        let mut states = self.workspace.state.iter().chain(of_subs);
        states.find(|state| state.path == path).ok_or_else(|| unreadable(path))
    }

    pub fn board(&self) -> Result<&Document<Board>, Refusal> {
        self.workspace.board.as_ref().ok_or_else(|| unreadable(BOARD_PATH))
    }

    pub fn board_mut(&mut self) -> Result<&mut Document<Board>, Refusal> {
        self.workspace.board.as_mut().ok_or_else(|| unreadable(BOARD_PATH))
    }

    /// For what the ordinary operations already know how to do.
    pub fn with_draft<T>(&self, act: impl FnOnce(&mut Draft<'_>) -> T) -> T {
        let naming = Naming::new(REPAIR, REPAIR, json!({}), self.context);
        act(&mut Draft::new(&self.workspace, Manner::Gentle, false, &naming, self.context))
    }

    /// `None` removes the field.
    pub fn set(&mut self, path: &str, key: &str, value: Option<Value>) -> Edited {
        let mut state = self.state(path)?.clone();
        set_field(&mut state, key, value)?;
        self.put(path, state.text);
        Ok(())
    }

    pub fn set_text(&mut self, path: &str, key: &str, text: &str) -> Edited {
        self.set(path, key, Some(Value::Text(text.into())))
    }

    pub fn splice(&mut self, path: &str, span: Range<usize>, new: &str) -> Edited {
        let mut document = Document::new(path, self.text(path)?.clone(), |_| ());
        rewrite(&mut document, |_| (), |text| text.splice(span, new))?;
        self.put(path, document.text);
        Ok(())
    }

    /// Gives a file new contents. Only a core file or a sealed log can be new.
    pub fn put(&mut self, path: &str, text: Text) {
        fn replace<T>(
            slot: Option<&mut Document<T>>,
            path: &str,
            text: &Text,
            parse: fn(&str) -> T,
        ) {
            if let Some(document) = slot.filter(|document| document.path == path) {
                *document = Document::new(path, text.clone(), parse);
            }
        }
        let is_new = self.text(path).is_err();
        let workspace = &mut self.workspace;
        workspace.unread.retain(|unread| unread.path != path);
        match path {
            STATE_PATH => workspace.state = Some(Document::new(path, text, State::parse)),
            BOARD_PATH => workspace.board = Some(Document::new(path, text, Board::parse)),
            LOG_PATH => workspace.log = Some(Document::new(path, text, |_| ())),
            _ if is_new => workspace.sealed_logs.push(Document::new(path, text, |_| ())),
            _ => {
                replace(workspace.manifest.as_mut(), path, &text, Manifest::parse);
                for segment in &mut workspace.sealed_logs {
                    replace(Some(segment), path, &text, |_| ());
                }
                for sub in &mut workspace.subs {
                    replace(sub.state.as_mut(), path, &text, State::parse);
                    replace(sub.board.as_mut(), path, &text, SubBoard::parse);
                    replace(sub.log.as_mut(), path, &text, |_| ());
                }
            }
        }
    }

    /// Writes the files that differ from `before`, in the protocol's order: logs, BOARD, STATE.
    pub fn transaction(&self, before: &Workspace) -> Option<Transaction> {
        let changed = self.workspace.texts().filter_map(|(path, text)| {
            let earlier = text_of(before, path).map(Text::bytes);
            (earlier != Some(text.bytes())).then(|| target(path, earlier, Some(text.bytes())))
        });
        let mut targets: Vec<_> = changed.collect();
        targets.sort_by_key(|target| (target.role as u8, target.path == LOG_PATH));
        transaction(REPAIR, before, targets, self.context)
    }
}

pub(super) fn text_of<'a>(workspace: &'a Workspace, path: &str) -> Option<&'a Text> {
    workspace.texts().find(|(name, _)| *name == path).map(|(_, text)| text)
}

fn unreadable(path: &str) -> Refusal {
    Code::ValidationFailed.because(format!("{path} cannot be read."))
}

pub(super) fn target(path: &str, before: Option<&[u8]>, after: Option<&[u8]>) -> Target {
    let role = match path {
        STATE_PATH => Role::State,
        BOARD_PATH => Role::Board,
        _ if path == LOG_PATH || path.starts_with(".saipen/logs/") => Role::Log,
        _ => Role::Generic,
    };
    Target { path: path.into(), role, before: before.map(Vec::from), after: after.map(Vec::from) }
}

/// One journaled write that asks nothing of the workspace and adds nothing to it but its targets.
pub(super) fn transaction(
    operation: &'static str,
    workspace: &Workspace,
    targets: Vec<Target>,
    context: &Context,
) -> Option<Transaction> {
    let is_written = |path: &str| targets.iter().any(|target| target.path == path);
    let paths: Vec<_> = targets.iter().map(|target| &target.path).collect();
    let naming = Naming::new(operation, operation, json!({"files": paths}), context);
    let reads = ([STATE_PATH, BOARD_PATH, LOG_PATH].into_iter().filter(|path| !is_written(path)))
        .filter_map(|path| Some((path.to_owned(), h16(text_of(workspace, path)?.bytes()))))
        .collect();
    (!targets.is_empty()).then(|| Transaction {
        op_id: naming.op_id,
        operation: naming.operation.into(),
        created_at: context.now,
        agent: acting_agent(workspace, context).unwrap_or(USER).into(),
        payload_hash: naming.payload_hash,
        policy: Policy::None,
        lineage: Lineage::AsFound,
        targets,
        reads,
        metadata: None,
        receipt_stays_in_ops: false,
    })
}
