//! Tickets as the board shows them.

use std::path::PathBuf;

use muster_saipen::format::board::{Board, Defect, Section, Ticket};
use serde::Serialize;
use ts_rs::TS;

use crate::App;

#[derive(Clone, Debug, Serialize, TS)]
pub struct ProjectBoard {
    pub root: PathBuf,
    /// Pass it as `seen` to bind a move to this board.
    pub snapshot: String,
    /// In file order, malformed ones included.
    pub tickets: Vec<TicketView>,
}

impl App {
    /// Leaves out a project that has not been read yet; an event follows when it has.
    pub fn project_boards(&self, roots: &[PathBuf]) -> Vec<ProjectBoard> {
        let board_of = |root: &PathBuf| {
            let workspace = &self.fleet().loaded(root)?.workspace;
            let tickets =
                workspace.board.as_ref().map(|board| TicketView::all(board)).unwrap_or_default();
            Some(ProjectBoard {
                root: root.clone(),
                snapshot: muster_saipen::write::snapshot(workspace),
                tickets,
            })
        };
        roots.iter().filter_map(board_of).collect()
    }
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Need {
    pub id: String,
    /// `null` if it is not on the board.
    pub section: Option<Section>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TicketView {
    /// Empty or repeated on a malformed board; the line is always unique.
    pub id: String,
    pub line: u32,
    /// For a ticket outside the four sections, the one that its checkbox suggests.
    pub column: Section,
    /// The description without its priority tag.
    pub title: String,
    pub priority: Option<u8>,
    pub needs: Vec<Need>,
    /// Key and value, in file order, without `needs`. A part that is not `key: value` has an empty key.
    pub fields: Vec<(String, String)>,
    /// Why the protocol's own tools do not see it.
    pub defect: Option<Defect>,
    pub workable: bool,
    /// Whether an agent would take it next.
    pub is_pick: bool,
}

impl TicketView {
    pub(super) fn all(board: &Board) -> Vec<Self> {
        let pick = board.pick().map(|ticket| ticket.place.line);
        // A line with no checkbox, such as a Markdown link, is a finding and not a ticket.
        let tickets = board.tickets.iter().filter(|ticket| ticket.checkbox.is_some());
        tickets.map(|ticket| Self::new(ticket, board, pick == Some(ticket.place.line))).collect()
    }

    fn new(ticket: &Ticket, board: &Board, is_pick: bool) -> Self {
        let (priority, title) = ticket.priority_and_title();
        let need = |id: &str| Need {
            id: id.to_owned(),
            section: board.ticket(id).and_then(|t| t.section),
        };
        let fields = ticket.fields.iter().filter(|(key, _)| key != "needs").cloned();
        Self {
            id: ticket.id.clone(),
            line: ticket.place.line,
            column: ticket.section.unwrap_or(match ticket.checkbox {
                Some('x' | 'X') => Section::Done,
                Some('/') => Section::Doing,
                _ => Section::Todo,
            }),
            title: title.to_owned(),
            priority,
            needs: ticket.needs().map(need).collect(),
            fields: fields
                .chain(ticket.loose_parts.iter().map(|part| (String::new(), part.clone())))
                .collect(),
            defect: ticket.defect,
            workable: board.is_workable(ticket),
            is_pick,
        }
    }
}
