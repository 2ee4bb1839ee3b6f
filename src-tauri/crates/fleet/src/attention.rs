//! What a workspace's files say is waiting for its owner.

use jiff::Timestamp;
use muster_saipen::Workspace;
use muster_saipen::collect::is_collected;
use muster_saipen::format::action::Action;
use muster_saipen::format::board::Section;
use muster_saipen::format::outbox::Status;
use muster_saipen::format::phase::Phase;
use muster_saipen::grade::{Generation, Report};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::project::updated;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum AttentionKind {
    /// `next_action` is a `WAIT:`. The subject is its category.
    Wait,
    /// The whole project is blocked.
    Blocked,
    /// A ticket is blocked on its owner's word. The subject is the ticket.
    Ticket,
    /// A sub-agent's package is ready to collect. The subject is the sub-agent.
    Outbox,
    /// A write was begun and not settled. The subject is the journal's id.
    Journal,
    /// An agent asks for permission. The subject is its engine.
    Permission,
    /// A run has ended, and nobody has looked at it. The subject is its engine.
    Run,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Attention {
    pub kind: AttentionKind,
    pub subject: Option<String>,
    /// In the project's own words; empty if it gives none.
    pub text: String,
    #[ts(type = "string | null")]
    pub since: Option<Timestamp>,
    pub file: String,
    pub line: Option<u32>,
}

impl Attention {
    pub(crate) fn all(workspace: &Workspace, report: &Report) -> Vec<Self> {
        let halt = Self::halt(workspace, report.generation);
        let journals = workspace.unfinished_journals.iter().map(|journal| Self {
            kind: AttentionKind::Journal,
            subject: Some(journal.id.clone()),
            text: [&journal.operation, &journal.status]
                .into_iter()
                .flatten()
                .cloned()
                .collect::<Vec<_>>()
                .join(": "),
            since: journal.created,
            file: journal.record_path.clone(),
            line: None,
        });
        halt.into_iter()
            .chain(Self::tickets(workspace, report))
            .chain(Self::packages(workspace))
            .chain(journals)
            .collect()
    }

    /// A blocked project that also waits is one matter, so it gives one item.
    fn halt(workspace: &Workspace, generation: Generation) -> Option<Self> {
        let state = workspace.state.as_ref()?;
        // From protocol 8, any real blocker stops work, whatever the phase.
        let blocker_halts = matches!(generation, Generation::V8 | Generation::Newer);
        let (kind, subject, text, key) = match state.text("next_action").and_then(Action::parse) {
            Some(Action::Wait(wait)) => {
                (AttentionKind::Wait, wait.category, wait.reason, "next_action")
            }
            _ if state.phase() == Some(Phase::Blocked)
                || blocker_halts && state.real_blocker().is_some() =>
            {
                (AttentionKind::Blocked, None, state.real_blocker().unwrap_or_default(), "blocker")
            }
            _ => return None,
        };
        Some(Self {
            kind,
            subject: subject.map(str::to_owned),
            text: text.to_owned(),
            since: updated(state).or(state.modified),
            file: state.path.clone(),
            line: state.field(key).map(|field| field.place.line),
        })
    }

    fn tickets(workspace: &Workspace, report: &Report) -> Vec<Self> {
        let Some(board) = &workspace.board else { return Vec::new() };
        board
            .section(Section::Blocked)
            .filter_map(|ticket| {
                let blocker =
                    ticket.field("blocker").filter(|text| text.starts_with("WAIT_USER"))?;
                Some(Self {
                    kind: AttentionKind::Ticket,
                    subject: Some(ticket.id.clone()),
                    text: blocker
                        .split_once(" -- ")
                        .map_or(blocker, |(_, reason)| reason)
                        .to_owned(),
                    since: report.blocked_since.get(&ticket.id).copied().or(board.modified),
                    file: board.path.clone(),
                    line: Some(ticket.place.line),
                })
            })
            .collect()
    }

    fn packages(workspace: &Workspace) -> impl Iterator<Item = Self> {
        let outboxes = workspace.live_subs().filter_map(|sub| Some((sub, sub.outbox.as_ref()?)));
        outboxes.flat_map(move |(sub, outbox)| {
            let ready = outbox.with_status(Status::Ready);
            ready.filter(move |package| !is_collected(workspace, outbox, package)).map(
                move |package| Self {
                    kind: AttentionKind::Outbox,
                    subject: Some(sub.name.clone()),
                    text: format!("{}: {}", package.id, package.title),
                    since: sub.state.as_ref().and_then(|state| updated(state)).or(outbox.modified),
                    file: outbox.path.clone(),
                    line: Some(package.place.line),
                },
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use muster_saipen::collect::identity;

    use super::*;

    #[test]
    fn a_ready_package_waits_only_until_it_is_collected() {
        let root = tempfile::tempdir().unwrap();
        let subs = root.path().join(".saipen/extensions/subs");
        fs::create_dir_all(subs.join("links/kitchen")).unwrap();
        let outbox =
            "# OUTBOX\n## L-1: old\n- **status:** ready\n## L-2: new\n- **status:** ready\n";
        fs::write(subs.join("links/kitchen/OUTBOX.md"), outbox).unwrap();
        let waiting = || {
            Vec::from_iter(Attention::packages(&Workspace::read(root.path())).map(|item| item.text))
        };
        assert_eq!(waiting(), ["L-1: old", "L-2: new"]);

        let outbox = Workspace::read(root.path()).subs.remove(0).outbox.unwrap();
        let mark = format!(
            "last_collect: {}@2026-03-14T09:26:53Z",
            identity(&outbox, &outbox.packages[0])
        );
        fs::write(subs.join("MANIFEST.md"), format!("- links -- links/ | {mark}\n")).unwrap();
        assert_eq!(waiting(), ["L-2: new"]);
    }
}
