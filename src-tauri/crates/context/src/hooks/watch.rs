//! Reading a project for the hooks. It is read and graded only when one of its files has changed.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::SystemTime;

use jiff::Timestamp;
use muster_saipen::Workspace;
use muster_saipen::format::board::Section;
use muster_saipen::format::log;
use muster_saipen::grade::{Finding, Grading, Options, Repository, Severity, grade};
use muster_saipen::workspace::{BOARD_PATH, FOLDER, LOG_PATH, STATE_PATH, holds_workspace};
use serde::{Deserialize, Serialize};

/// A workspace, as far as nudges speak of it. What is missing or unreadable is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub project: String,
    pub phase: String,
    pub ticket: String,
    pub next_action: String,
    pub blocker: String,
    pub tickets: String,
    pub last_event: String,
    pub note: String,
    pub failures: Vec<Failure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub rule: String,
    /// With the rule, what stays the same when lines move.
    pub subject: String,
    pub description: String,
}

/// The size and time of each file and folder that grading last depended on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Watch(BTreeMap<String, Stamp>);

type Stamp = Option<(u64, SystemTime)>;

impl Watch {
    /// `None` if nothing has changed since the last call, or there is no workspace to speak of.
    /// Findings quote their files, so a link that leaves `root` is followed only if `is_trusted`.
    pub fn look(&mut self, root: &Path, is_trusted: bool, now: Timestamp) -> Option<Standing> {
        if !holds_workspace(root) {
            self.0.clear();
            return None;
        }
        let stamp = |path: &str| {
            let file = root.join(path).metadata().ok()?;
            Some((file.len(), file.modified().ok()?))
        };
        let core = [FOLDER, STATE_PATH, BOARD_PATH, LOG_PATH];
        // Taken before reading, so that a write during it is seen the next time.
        let known = self.0.keys().map(String::as_str).chain(core);
        let before: BTreeMap<_, _> = known.map(|path| (path.to_owned(), stamp(path))).collect();
        if before == self.0 {
            return None;
        }
        let workspace = Workspace::read(root);
        let files = || workspace.texts().map(|(path, _)| path);
        self.0 = (files().chain(workspace.folders.iter().map(String::as_str)).chain(core))
            .map(|path| (path.to_owned(), before.get(path).copied().unwrap_or_else(|| stamp(path))))
            .collect();
        let is_inside = |path| {
            muster_files::canonical(&root.join(path)).is_ok_and(|real| real.starts_with(root))
        };
        if !is_trusted && !files().all(is_inside) {
            self.0.clear();
            return None;
        }
        Some(Standing::of(&workspace, now))
    }

    pub fn has_workspace(&self) -> bool {
        !self.0.is_empty()
    }

    /// Makes the next look read the project.
    pub fn forget(&mut self) {
        self.0.clear();
    }
}

impl Standing {
    fn of(workspace: &Workspace, now: Timestamp) -> Self {
        let (state, board) = (workspace.state.as_ref(), workspace.board.as_ref());
        let field = |key| state.and_then(|state| state.shown(key)).unwrap_or_default();
        let ticket =
            board.and_then(|it| it.ticket(&field("task")).or(it.section(Section::Doing).next()));
        let counts = board.map(|board| {
            Section::ALL.map(|it| format!("{} {}", board.section(it).count(), it.name())).join(", ")
        });
        // Asking git would take longer than all the rest, and no edit of these files changes its answers.
        let options =
            Options { now, grading: Grading::OwnVersion, repository: &Repository::Unknown };
        let findings = grade(workspace, &options).findings.into_iter();
        Self {
            project: workspace.root.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            phase: field("phase"),
            ticket: ticket
                .map(|it| format!("{} {}", it.id, it.priority_and_title().1))
                .unwrap_or_default(),
            next_action: field("next_action"),
            blocker: state.and_then(|state| state.real_blocker()).unwrap_or_default().to_owned(),
            tickets: counts.unwrap_or_default(),
            last_event: workspace
                .logs()
                .rev()
                .find_map(|it| last_event(&it.text))
                .unwrap_or_default(),
            note: Some(field("human_note")).filter(|note| says_something(note)).unwrap_or_default(),
            failures: findings
                .filter(|it| it.severity == Severity::Fail)
                .map(Failure::of)
                .collect(),
        }
    }
}

fn last_event(text: &str) -> Option<String> {
    let event = text.rsplit(['\n', '\r']).find_map(|line| log::events(line).last())?;
    Some(format!("E-{} {}: {}", event.id, event.kind, event.text))
}

/// Agents clear a note by writing one of these as often as by removing the key.
fn says_something(note: &str) -> bool {
    !["", "none", "null", "~"].iter().any(|blank| note.trim().eq_ignore_ascii_case(blank))
}

impl Failure {
    fn of(Finding { rule, file, line, message, subject, .. }: Finding) -> Self {
        let line = line.map(|line| format!(":{line}")).unwrap_or_default();
        Self { rule: rule.into(), subject, description: format!("{file}{line} {message}") }
    }
}
