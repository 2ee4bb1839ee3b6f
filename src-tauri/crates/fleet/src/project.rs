//! One project's row: what the list, the index and `muster list --json` all hold.

use std::path::PathBuf;

use jiff::Timestamp;
use muster_files::ReadError;
use muster_saipen::Workspace;
use muster_saipen::collect::is_collected;
use muster_saipen::format::board::Section;
use muster_saipen::format::outbox::{Outbox, Status};
use muster_saipen::format::stamp;
use muster_saipen::format::state::State;
use muster_saipen::grade::{Class, Finding, Generation, Report, Severity, Verdict};
use muster_saipen::workspace::{Document, LOG_PATH, SubAgent, Unread};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Attention;

const MAX_TEXT_CHARS: usize = 16_000;
const MAX_NEEDS: usize = 1000;

/// What cannot be read is `null`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Project {
    pub name: String,
    pub root: PathBuf,
    pub phase: Option<String>,
    pub task: Option<String>,
    /// The description of the ticket that `task` names.
    pub task_title: Option<String>,
    pub next_action: Option<String>,
    pub blocker: Option<String>,
    /// Whether `blocker` says more than that there is none.
    pub has_blocker: bool,
    pub agent: Option<String>,
    /// STATE's `updated`, if it names an instant.
    #[ts(type = "string | null")]
    pub updated: Option<Timestamp>,
    /// When STATE.md was last written.
    #[ts(type = "string | null")]
    pub modified: Option<Timestamp>,
    /// Well-formed tickets only.
    pub tickets: Option<TicketCounts>,
    pub log_events: Option<usize>,
    pub sub_agents: Vec<SubAgentRow>,
    /// The sub-agent protocol files that differ from those in `saipen_home`.
    pub stale_protocol_files: Vec<String>,
    pub git: Option<GitState>,
    pub verdict: Verdict,
    pub baseline: String,
    pub generation: Generation,
    /// The exact release if the workspace states it, else its major version.
    pub protocol: Option<String>,
    pub finding_counts: FindingCounts,
    pub needs_you: Vec<Attention>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct GitState {
    pub branch: String,
    pub dirty: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "UPPERCASE")]
pub struct TicketCounts {
    pub doing: usize,
    pub todo: usize,
    pub done: usize,
    pub blocked: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct FindingCounts {
    /// Failures that someone can act on.
    pub fails: usize,
    /// Warnings that someone can act on.
    pub warns: usize,
    /// How many of those two have exactly one right repair.
    pub fixable: usize,
    /// Findings of either severity that nobody can act on.
    pub history: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct OutboxCounts {
    /// Without those already collected, which stay `ready` in their file.
    pub ready: usize,
    pub blocked: usize,
    pub draft: usize,
    pub stale: usize,
    pub reviewed: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SubAgentRow {
    pub name: String,
    /// From the project's root. Unlike the name, it is unique.
    pub folder: String,
    pub phase: Option<String>,
    pub task: Option<String>,
    #[ts(type = "string | null")]
    pub updated: Option<Timestamp>,
    pub outbox: OutboxCounts,
}

impl Project {
    pub(crate) fn new(workspace: &Workspace, report: &Report, git: Option<GitState>) -> Self {
        let (root, state) = (&workspace.root, workspace.state.as_ref());
        let board = workspace.board.as_ref();
        let shown = |key| state?.shown(key);
        let task = shown("task");
        let ticket = task
            .as_ref()
            .and_then(|id| board?.tickets.iter().find(|t| !id.is_empty() && t.id == *id));
        let mut row = Self {
            name: muster_files::name_of(root),
            root: root.clone(),
            phase: shown("phase"),
            task_title: ticket.map(|ticket| ticket.priority_and_title().1.to_owned()),
            task,
            next_action: shown("next_action"),
            blocker: shown("blocker"),
            has_blocker: state
                .and_then(|state| state.real_blocker())
                .is_some_and(|text| !is_remark(text)),
            agent: shown("agent"),
            updated: state.and_then(|state| updated(state)),
            modified: state.and_then(|state| state.modified),
            tickets: board.map(|board| TicketCounts::new(|section| board.section(section).count())),
            log_events: (!workspace.unread.iter().any(is_unreadable_log))
                .then_some(report.log_events),
            sub_agents: workspace
                .live_subs()
                .filter(|sub| sub.state.is_some())
                .map(|sub| SubAgentRow::new(workspace, sub))
                .collect(),
            stale_protocol_files: workspace.stale_protocol_files.clone(),
            git,
            verdict: report.verdict,
            baseline: report.baseline.to_owned(),
            generation: report.generation,
            protocol: workspace.protocol_version.clone().or_else(|| shown("saipen_version")),
            finding_counts: FindingCounts::new(&report.findings),
            needs_you: Attention::all(workspace, report),
        };
        keep_small(&mut row);
        row
    }
}

/// A row goes to the window and the index at each change, so no file may make it large.
fn keep_small(row: &mut Project) {
    row.needs_you.truncate(MAX_NEEDS);
    let own = [&mut row.phase, &mut row.task, &mut row.task_title, &mut row.next_action];
    let own = own.into_iter().chain([&mut row.blocker, &mut row.agent, &mut row.protocol]);
    let of_subs = row.sub_agents.iter_mut().flat_map(|sub| [&mut sub.phase, &mut sub.task]);
    let of_needs =
        row.needs_you.iter_mut().flat_map(|it| it.subject.iter_mut().chain([&mut it.text]));
    for text in own.chain(of_subs).flatten().chain(of_needs) {
        if text.len() > MAX_TEXT_CHARS {
            *text = muster_files::shortened(text, MAX_TEXT_CHARS);
        }
    }
}

impl TicketCounts {
    pub fn new(count: impl Fn(Section) -> usize) -> Self {
        let [doing, todo, done, blocked] = Section::ALL.map(count);
        Self { doing, todo, done, blocked }
    }
}

impl FindingCounts {
    fn new(findings: &[Finding]) -> Self {
        let mut counts = Self::default();
        for finding in findings {
            match (finding.class, finding.severity) {
                (Class::History, _) => counts.history += 1,
                (_, Severity::Fail) => counts.fails += 1,
                (_, Severity::Warn) => counts.warns += 1,
            }
            counts.fixable += usize::from(finding.class == Class::Fixable);
        }
        counts
    }
}

impl OutboxCounts {
    fn new(workspace: &Workspace, outbox: &Document<Outbox>) -> Self {
        let ready = outbox.with_status(Status::Ready);
        let count = |status| outbox.with_status(status).count();
        Self {
            ready: ready.filter(|package| !is_collected(workspace, outbox, package)).count(),
            blocked: count(Status::Blocked),
            draft: count(Status::Draft),
            stale: count(Status::Stale),
            reviewed: count(Status::Reviewed),
        }
    }
}

impl SubAgentRow {
    pub fn new(workspace: &Workspace, sub: &SubAgent) -> Self {
        let state = sub.state.as_ref();
        Self {
            name: sub.name.clone(),
            folder: sub.folder.clone(),
            phase: state.and_then(|state| state.shown("phase")),
            task: state.and_then(|state| state.shown("task")),
            updated: state.and_then(|state| updated(state)),
            outbox: sub
                .outbox
                .as_ref()
                .map(|outbox| OutboxCounts::new(workspace, outbox))
                .unwrap_or_default(),
        }
    }
}

/// Agents write `none -- and why` as well as a bare `none`.
fn is_remark(blocker: &str) -> bool {
    blocker
        .strip_prefix("none")
        .is_some_and(|rest| rest.trim_start().starts_with(['-', '—', '(', ';']))
}

/// A missing log has no events; one that is there and cannot be read has an unknown number.
fn is_unreadable_log(file: &Unread) -> bool {
    file.cause != ReadError::Missing
        && (file.path == LOG_PATH || file.path.starts_with(".saipen/logs"))
}

pub(crate) fn updated(state: &State) -> Option<Timestamp> {
    stamp::parse_zoned(state.text("updated")?)
}
