//! The facts of a coordinated run. They come from Muster, not from the model.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::conversation::clipped;
use crate::events::EventKind;
use crate::run::Emitter;
use crate::{Failure, FailureKind};

const NAMED_FILES: usize = 8;
const OUTPUT_CHARS: usize = 6000;
const TITLE_CHARS: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Label {
    /// From 1.
    pub worker: u32,
    /// Also that of its worktree.
    pub id: String,
    pub task: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Waiting,
    Working,
    /// Its merge waits for the others to end.
    Finished,
    Merged,
    Unchanged,
    Conflict,
    Failed,
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WorkerReport {
    #[serde(flatten)]
    pub label: Label,
    pub status: Status,
    /// Its subtask is not in the project.
    pub is_error: bool,
    /// Its last message.
    pub output: String,
    pub error: Option<String>,
    /// What it changed, merged or not.
    pub files: Vec<String>,
    pub conflicts: Vec<String>,
    /// What a merge never takes.
    pub leftovers: Vec<String>,
    /// How many it made that no branch has.
    pub commits: usize,
    pub denied_calls: u32,
    /// Its worktree, if anything is left in it.
    pub kept_in: Option<String>,
    #[serde(skip)]
    failure: Option<FailureKind>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub workers: Vec<WorkerReport>,
    pub shared_files: Vec<SharedFile>,
    /// Subtasks that no worker was given.
    #[serde(skip)]
    pub(super) left_out: Vec<String>,
}

/// Even changes that merge may not work together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SharedFile {
    pub path: String,
    pub workers: Vec<u32>,
}

impl Label {
    /// `Worker 2`, and the start of its task.
    pub fn title(&self) -> String {
        let line = self.task.lines().next().unwrap_or_default();
        let start: String = line.chars().take(TITLE_CHARS).collect();
        let mark = if start.len() < self.task.len() { "…" } else { "" };
        format!("Worker {} ({start}{mark})", self.worker)
    }
}

impl WorkerReport {
    pub(super) fn new(label: Label, status: Status) -> Self {
        let (output, error, files, conflicts, leftovers, commits, denied_calls) =
            Default::default();
        Self {
            label,
            status,
            is_error: false,
            output,
            error,
            files,
            conflicts,
            leftovers,
            commits,
            denied_calls,
            kept_in: None,
            failure: None,
        }
    }

    pub(super) fn fail(&mut self, failure: Failure, emitter: &Emitter<'_>) {
        (self.status, self.failure) = (Status::Failed, Some(failure.kind));
        self.error = Some(emitter.clean(&failure.message));
    }

    pub(super) fn as_event(&self) -> EventKind {
        EventKind::WorkerStatus {
            label: self.label.clone(),
            status: self.status,
            detail: self.detail(),
            is_kept: self.kept_in.is_some(),
        }
    }

    /// Sentences on where it stands.
    fn detail(&self) -> String {
        let files = named(&self.files);
        let mut told = vec![match self.status {
            Status::Waiting => "Waiting.".into(),
            Status::Working => "Working.".into(),
            Status::Finished => "Finished.".into(),
            Status::Merged => format!("Merged {files}."),
            Status::Unchanged => "Nothing to merge.".into(),
            Status::Conflict => format!("Not merged: it conflicts in {}.", named(&self.conflicts)),
            Status::Failed => {
                format!(
                    "Failed: {}.",
                    self.error.as_deref().unwrap_or_default().trim_end_matches('.')
                )
            }
            Status::Stopped => "Stopped.".into(),
        }];
        if self.denied_calls > 0 {
            told.push(format!("Calls denied: {}.", self.denied_calls));
        }
        let kept = [
            (self.status != Status::Merged && !files.is_empty())
                .then(|| format!("changes to {files}")),
            (self.commits > 0).then(|| "its commits".to_owned()),
            (!self.leftovers.is_empty()).then(|| named(&self.leftovers)),
        ];
        let kept = kept.into_iter().flatten().collect::<Vec<_>>().join("; ");
        if self.kept_in.is_some() {
            let what = if kept.is_empty() { "its worktree" } else { &kept };
            told.push(format!("Kept as {}: {what}.", self.label.id));
        }
        told.join(" ")
    }
}

impl Report {
    pub(super) fn of(workers: Vec<WorkerReport>) -> Self {
        let mut by_file = BTreeMap::<_, Vec<_>>::new();
        for WorkerReport { label, files, .. } in &workers {
            files
                .iter()
                .for_each(|path| by_file.entry(path.clone()).or_default().push(label.worker));
        }
        let shared = by_file.into_iter().filter(|(_, workers)| workers.len() > 1);
        let shared_files = shared.map(|(path, workers)| SharedFile { path, workers }).collect();
        Self { workers, shared_files, left_out: Vec::new() }
    }

    /// In Markdown.
    pub(super) fn facts(&self) -> String {
        let each = self.workers.iter().map(|it| format!("- {}: {}", it.label.title(), it.detail()));
        let each = each.chain(
            self.left_out
                .iter()
                .map(|task| format!("- Not done, since the plan was too long: {task}")),
        );
        let mut by_workers = BTreeMap::<_, Vec<_>>::new();
        for SharedFile { path, workers } in &self.shared_files {
            by_workers.entry(workers).or_default().push(path.clone());
        }
        let shared = by_workers.iter().map(|(workers, paths)| {
            let numbers: Vec<_> = workers.iter().map(u32::to_string).collect();
            format!("- Workers {} each changed {}.", numbers.join(" and "), named(paths))
        });
        let mut facts =
            format!("Muster's report:\n\n{}\n", each.chain(shared).collect::<Vec<_>>().join("\n"));
        if self.workers.iter().any(|worker| worker.kept_in.is_some()) {
            facts += "\n`muster worktrees` shows, merges or removes what is kept.\n";
        }
        facts
    }

    pub(super) fn for_model(&self, task: &str) -> String {
        let each = self.workers.iter().filter(|worker| !worker.output.is_empty()).map(|worker| {
            format!(
                "# {} says\n\n{}\n\n",
                worker.label.title(),
                clipped(&worker.output, OUTPUT_CHARS)
            )
        });
        format!("# The task\n\n{task}\n\n{}# {}", each.collect::<String>(), self.facts())
    }

    /// A failure unless every subtask is in the project.
    pub(super) fn outcome(&self) -> Result<(), Failure> {
        let faulty: Vec<_> = self.workers.iter().filter(|worker| worker.is_error).collect();
        let kinds: Vec<_> =
            faulty.iter().map(|it| it.failure.unwrap_or(FailureKind::Task)).collect();
        let kind = match kinds.first() {
            None if self.left_out.is_empty() => return Ok(()),
            None => FailureKind::Task,
            _ if kinds.contains(&FailureKind::Budget) => FailureKind::Budget,
            // "Try again" would repeat what is merged already.
            Some(first)
                if faulty.len() == self.workers.len() && kinds.iter().all(|it| it == first) =>
            {
                *first
            }
            Some(_) => FailureKind::Task,
        };
        let each = faulty.iter().map(|it| match it.status {
            Status::Conflict => format!("worker {} conflicts", it.label.worker),
            _ => format!("worker {} failed", it.label.worker),
        });
        // The report has every cause. This one is what the exit code stands for.
        let decides = |it: &&&WorkerReport| {
            it.failure == Some(kind)
                && (kind == FailureKind::Budget || faulty.len() == self.workers.len())
        };
        let cause = faulty.iter().find(decides).and_then(|it| it.error.as_deref());
        let left_out = self.left_out.len();
        let each = each.chain((left_out > 0).then(|| format!("{left_out} not started")));
        let (count, each) = (faulty.len() + left_out, each.collect::<Vec<_>>().join(", "));
        let message = format!(
            "{count} of {} subtasks did not reach the project: {each}. {}",
            self.workers.len() + left_out,
            cause.unwrap_or_default()
        );
        Err(kind.because(message.trim_end()))
    }
}

fn named(files: &[String]) -> String {
    let names: Vec<_> = files.iter().take(NAMED_FILES).map(|name| format!("`{name}`")).collect();
    match files.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}
