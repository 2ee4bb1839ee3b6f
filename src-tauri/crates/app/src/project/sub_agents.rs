//! A sub-agent's card.

use muster_fleet::{SubAgentRow, TicketCounts};
use muster_saipen::Workspace;
use muster_saipen::collect::is_collected;
use muster_saipen::format::outbox::{Package, Status};
use muster_saipen::workspace::SubAgent;
use serde::Serialize;
use ts_rs::TS;

use super::timeline::{self, TimelineEntry};

#[derive(Clone, Debug, Serialize, TS)]
pub struct PackageView {
    pub id: String,
    pub title: String,
    /// `null` if the package states none that is valid.
    pub status: Option<Status>,
    pub critical: bool,
    /// It has its ticket. Collecting does not change its status.
    pub collected: bool,
    pub summary: Option<String>,
    pub line: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SubAgentCard {
    #[serde(flatten)]
    pub row: SubAgentRow,
    pub next_action: Option<String>,
    /// `null` when there is none.
    pub blocker: Option<String>,
    pub tickets: Option<TicketCounts>,
    /// The last three log lines, newest first.
    pub recent: Vec<TimelineEntry>,
    /// Ready, blocked, draft, stale, reviewed; critical ones first within each.
    pub packages: Vec<PackageView>,
    pub outbox_file: Option<String>,
    /// Those of its STATE, BOARD, LOG and OUTBOX that exist.
    pub files: Vec<String>,
}

impl SubAgentCard {
    pub(super) fn new(workspace: &Workspace, sub: &SubAgent) -> Self {
        let (state, board, outbox) = (sub.state.as_ref(), sub.board.as_ref(), sub.outbox.as_ref());
        let mut packages: Vec<_> = (outbox.into_iter())
            .flat_map(|o| {
                o.packages.iter().map(|p| PackageView::new(p, is_collected(workspace, o, p)))
            })
            .collect();
        packages
            .sort_by_key(|package| (package.status.is_none(), package.status, !package.critical));
        let outbox_file = outbox.map(|outbox| &outbox.path);
        let files = [
            state.map(|s| &s.path),
            board.map(|b| &b.path),
            sub.log.as_ref().map(|l| &l.path),
            outbox_file,
        ];
        Self {
            row: SubAgentRow::new(workspace, sub),
            next_action: state.and_then(|state| state.shown("next_action")),
            blocker: state.and_then(|state| state.real_blocker()).map(str::to_owned),
            tickets: board.map(|board| TicketCounts::new(|section| board.section(section).count())),
            recent: timeline::latest(sub.log.iter(), 3),
            packages,
            outbox_file: outbox_file.cloned(),
            files: files.into_iter().flatten().cloned().collect(),
        }
    }
}

impl PackageView {
    fn new(package: &Package, collected: bool) -> Self {
        Self {
            id: package.id.clone(),
            title: package.title.clone(),
            status: package.status(),
            critical: package.is_critical(),
            collected,
            summary: package.field("summary").map(str::to_owned),
            line: package.place.line,
        }
    }
}
