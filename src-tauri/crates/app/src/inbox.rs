//! Needs you: one list across every project that is not hidden.

use std::path::PathBuf;

use serde::Serialize;
use ts_rs::TS;

use crate::agents::Run;
use crate::{App, Attention, AttentionKind, Event, Project, Settings, lock};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct InboxItem {
    /// The project's name.
    pub name: String,
    pub root: PathBuf,
    #[serde(flatten)]
    pub matter: Attention,
    /// The run concerned. Such an item has no `file`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub run: Option<String>,
    /// Which of the run's questions this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub question: Option<u32>,
}

impl App {
    /// Requests for permission lead, since an agent stands idle for each. Then oldest first, and an
    /// item with no time last. A hidden project's agent is still heard.
    pub(crate) fn gather<'a>(
        &self,
        projects: impl Iterator<Item = &'a Project>,
        runs: &[Run],
        settings: &Settings,
    ) -> Vec<InboxItem> {
        let waiting = projects
            .filter(|project| !project.needs_you.is_empty() && !settings.hides(&project.root));
        let of_projects = waiting.flat_map(|Project { name, root, needs_you, .. }| {
            needs_you.iter().map(|matter| InboxItem {
                name: name.clone(),
                root: root.clone(),
                matter: matter.clone(),
                run: None,
                question: None,
            })
        });
        let mut items: Vec<_> = of_projects.collect();
        items.extend(runs.iter().flat_map(|run| self.items_of(run)));
        items.sort_by_key(|InboxItem { matter, .. }| {
            (matter.kind != AttentionKind::Permission, matter.since.is_none(), matter.since)
        });
        items
    }

    fn items_of(&self, run: &Run) -> Vec<InboxItem> {
        let item = |kind, text, since, question| InboxItem {
            name: run.name.clone(),
            root: run.root.clone(),
            matter: Attention {
                kind,
                subject: Some(run.engine.clone()),
                text,
                since,
                file: String::new(),
                line: None,
            },
            run: Some(run.id.clone()),
            question,
        };
        if !run.is_running() {
            return vec![item(AttentionKind::Run, self.describe_outcome(run), run.ended, None)];
        }
        let asked = run.questions.iter();
        asked
            .map(|q| item(AttentionKind::Permission, q.title.clone(), Some(q.since), Some(q.id)))
            .collect()
    }

    pub fn needs_you_count(&self) -> usize {
        self.current_inbox().len()
    }

    pub(crate) fn current_inbox(&self) -> Vec<InboxItem> {
        let (Some(fleet), settings) = (self.0.fleet.get(), self.settings()) else {
            return Vec::new();
        };
        let runs = self.current_runs();
        fleet.with_projects(|projects| self.gather(projects, &runs, &settings))
    }

    /// Holds the lock while it announces, so that an older list cannot overtake a newer one.
    pub(crate) fn announce_inbox(&self) {
        let mut announced = lock(&self.0.inbox);
        let items = self.current_inbox();
        if *announced != items {
            announced.clone_from(&items);
            self.emit(&Event::Inbox { items });
        }
    }
}
