//! The one check that every call passes.

use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};

use muster_files::lock;
use muster_git::worktrees::Worktrees;

use super::approvals::{Approval, Store};
use super::presets::Stance;
use super::{Category, Mode, Rules};
use crate::Host;
use crate::config::{Config, Level};
use crate::tools::Intent;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Allow,
    /// Allow, with `Terms::is_confined`.
    Confine,
    /// `always` is what answering Always would allow, in words, if that is on offer.
    Ask {
        always: Option<String>,
    },
    /// With the reason, for the model and the user.
    Deny(String),
}

pub struct Policy {
    rules: Rules,
    is_trusted: bool,
    data_dir: PathBuf,
    root: PathBuf,
    store: Store,
    /// Approvals that end with this process.
    unsaved: Mutex<Vec<Approval>>,
    asking: tokio::sync::Mutex<()>,
}

impl Policy {
    pub fn new(host: &Host, config: &Config) -> Self {
        Self {
            rules: config.rules.clone(),
            is_trusted: config.is_trusted,
            data_dir: muster_files::canonical(&host.data_dir).unwrap_or(host.data_dir.clone()),
            root: host.root.clone(),
            store: Store::new(host),
            unsaved: Mutex::default(),
            asking: Default::default(),
        }
    }

    pub fn judge(&self, intent: &Intent) -> Verdict {
        let (tool, category) = (&intent.tool, self.category(intent));
        if !self.is_allowed(tool) {
            return Verdict::Deny(format!("The settings deny the tool {tool}."));
        }
        match self.rules.stance(tool, category, self.is_trusted) {
            (Stance::Allow, _) => Verdict::Allow,
            (Stance::Confine, _) => Verdict::Confine,
            (Stance::Deny, preset) => Verdict::Deny(format!(
                "The {preset} preset does not allow {}.",
                category.in_words()
            )),
            (Stance::Ask, _) if category == Category::Dangerous => Verdict::Ask { always: None },
            (Stance::Ask, _) => {
                let approval = Approval::of(intent);
                if approval.is_among(&self.approvals()) {
                    return Verdict::Allow;
                }
                let until = if self.saves() { "" } else { ", until this run ends" };
                Verdict::Ask { always: Some(format!("{}{until}", approval.description)) }
            }
        }
    }

    /// The user answered Always. If that cannot be saved, it still holds for this process.
    pub fn remember(&self, intent: &Intent) -> io::Result<()> {
        if self.category(intent) == Category::Dangerous {
            return Ok(());
        }
        let approval = Approval::of(intent);
        let add = |approvals: &mut Vec<Approval>| {
            if !approval.is_among(approvals) {
                approvals.push(approval.clone());
            }
        };
        if !self.saves() {
            add(&mut self.unsaved());
            return Ok(());
        }
        self.store.change(add).inspect_err(|_| add(&mut self.unsaved()))
    }

    /// Workers share a policy, and the user gets their questions one at a time.
    pub(crate) async fn turn_to_ask(&self) -> tokio::sync::MutexGuard<'_, ()> {
        self.asking.lock().await
    }

    /// False if the tool is denied by name.
    pub fn is_allowed(&self, tool: &str) -> bool {
        !self.rules.denies(tool)
    }

    /// Whether a call of this MCP tool could be allowed.
    pub(crate) fn may_call(&self, tool: &str) -> bool {
        let (stance, _) = self.rules.stance(tool, Category::Mcp, self.is_trusted);
        self.is_allowed(tool) && stance != Stance::Deny
    }

    /// Whether that holds for any tool whose name starts with `prefix`.
    pub(crate) fn may_call_server(&self, prefix: &str) -> bool {
        let listed = self.rules.allowed.iter().filter(|name| name.starts_with(prefix));
        listed.map(String::as_str).chain([prefix]).any(|tool| self.may_call(tool))
    }

    pub fn asks_once_per_reply(&self) -> bool {
        self.rules.mode == Mode::Plan
    }

    /// For a status bar.
    pub fn name(&self) -> &str {
        self.rules.name()
    }

    /// The approvals in force for this project, in words.
    pub fn saved(&self) -> Vec<String> {
        self.approvals().into_iter().map(|approval| approval.description).collect()
    }

    /// Those of this project.
    pub fn forget_all(&self) -> io::Result<()> {
        self.unsaved().clear();
        self.store.change(Vec::clear)
    }

    /// Trust and approvals are in the data folder, which a project such as the home folder contains.
    fn category(&self, intent: &Intent) -> Category {
        let holds_data = self.data_dir.starts_with(&self.root);
        let Some(change) = intent.change.as_ref().filter(|_| holds_data) else {
            return intent.category;
        };
        // So are the workers' copies, whose files count as the ones that they stand for.
        let original = Worktrees::in_data_folder(&self.data_dir).original_of(&change.path);
        let path =
            original.as_ref().filter(|it| it.starts_with(&self.root)).unwrap_or(&change.path);
        if path.starts_with(&self.data_dir) { Category::Dangerous } else { intent.category }
    }

    /// Someone who launches with read access expects no earlier answer to widen it.
    fn saves(&self) -> bool {
        self.rules.access.get() != Some(Level::Read)
    }

    fn approvals(&self) -> Vec<Approval> {
        let mut approvals = if self.saves() { self.store.list() } else { Vec::new() };
        approvals.extend(self.unsaved().iter().cloned());
        approvals
    }

    fn unsaved(&self) -> MutexGuard<'_, Vec<Approval>> {
        lock(&self.unsaved)
    }
}
