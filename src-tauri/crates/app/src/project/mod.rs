//! One project in depth: everything behind the detail pane's tabs.

mod board;
mod sub_agents;
mod timeline;

use std::collections::BTreeMap;
use std::path::Path;

use muster_fleet::OutsideChange;
use muster_saipen::format::phase::Phase;
use muster_saipen::grade::rule;
use serde::Serialize;
use ts_rs::TS;

use crate::agents::RunQuery;
use crate::{App, Finding, Project, Result};
pub use board::ProjectBoard;
use board::TicketView;
use sub_agents::SubAgentCard;
pub(crate) use timeline::{TimelineEntry, folded};
pub use timeline::{TimelinePage, TimelineQuery};

const RECENT_ENTRIES: usize = 8;

#[derive(Clone, Debug, Serialize, TS)]
pub struct StateField {
    pub key: String,
    pub value: String,
    pub line: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ProjectDetail {
    pub project: Project,
    /// Pass it as `seen` to bind a write to what is on screen.
    pub snapshot: String,
    /// Every field of STATE.md, in file order.
    pub state: Vec<StateField>,
    /// The phases that may come next, the usual ones first.
    pub next_phases: Vec<String>,
    /// In file order, malformed ones included.
    pub tickets: Vec<TicketView>,
    pub findings: Vec<Finding>,
    /// What each rule among the findings is about, by id.
    pub rules: BTreeMap<String, String>,
    pub sub_agents: Vec<SubAgentCard>,
    /// The last few log lines, newest first.
    pub recent: Vec<TimelineEntry>,
    /// The files that were read for grading.
    pub files: Vec<String>,
    /// Those made since the project's last run.
    pub outside_changes: Vec<OutsideChange>,
}

impl App {
    pub fn project_detail(&self, root: &Path) -> Result<ProjectDetail> {
        let loaded = self.loaded(root)?;
        let (workspace, findings) = (&loaded.workspace, &loaded.report.findings);
        let fields = workspace.state.iter().flat_map(|state| &state.fields);
        let rules =
            findings.chunk_by(|a, b| a.rule == b.rule).filter_map(|group| rule(group[0].rule));
        Ok(ProjectDetail {
            project: loaded.project.clone(),
            snapshot: muster_saipen::write::snapshot(workspace),
            state: fields
                .map(|field| StateField {
                    key: field.key.clone(),
                    value: field.value.to_string(),
                    line: field.place.line,
                })
                .collect(),
            tickets: workspace
                .board
                .as_ref()
                .map(|board| TicketView::all(board))
                .unwrap_or_default(),
            next_phases: next_phases(workspace.state.as_ref().and_then(|state| state.phase())),
            findings: findings.clone(),
            rules: rules.map(|rule| (rule.id.to_owned(), rule.summary.to_owned())).collect(),
            sub_agents: workspace
                .live_subs()
                .map(|sub| SubAgentCard::new(workspace, sub))
                .collect(),
            recent: timeline::latest(workspace.logs(), RECENT_ENTRIES),
            files: workspace.texts().map(|(path, _)| path.to_owned()).collect(),
            outside_changes: self.since_last_run(root, &loaded.outside_changes),
        })
    }

    /// What an agent that Muster launched has edited is no work done by hand.
    fn since_last_run(&self, root: &Path, changes: &[OutsideChange]) -> Vec<OutsideChange> {
        if changes.is_empty() {
            return Vec::new();
        }
        let query =
            RunQuery { root: Some(root.into()), text: String::new(), before: None, count: 1 };
        let last = self.runs(&query).unwrap_or_default().runs.pop();
        let is_later = |change: &&OutsideChange| {
            last.as_ref().is_none_or(|last| last.run.ended.is_some_and(|end| change.modified > end))
        };
        changes.iter().filter(is_later).cloned().collect()
    }
}

fn next_phases(current: Option<Phase>) -> Vec<String> {
    // A phase that cannot be read has only the edges that every phase has, as INIT does.
    let from = current.unwrap_or(Phase::Init);
    let is_other = |next: &&Phase| {
        **next != from && from.can_move_to(**next) && !from.successors().contains(next)
    };
    from.successors()
        .iter()
        .chain(Phase::ALL.iter().filter(is_other))
        .map(Phase::to_string)
        .collect()
}
