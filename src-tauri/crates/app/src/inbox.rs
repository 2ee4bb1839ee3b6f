//! Needs you: one list across every project that is not hidden.

use std::path::PathBuf;

use serde::Serialize;
use ts_rs::TS;

use crate::{App, Attention, Event, Project, Settings, lock};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct InboxItem {
    /// The project's name.
    pub name: String,
    pub root: PathBuf,
    #[serde(flatten)]
    pub matter: Attention,
}

/// Oldest first; an item with no time comes last.
pub(crate) fn gather<'a>(
    projects: impl Iterator<Item = &'a Project>,
    settings: &Settings,
) -> Vec<InboxItem> {
    let waiting =
        projects.filter(|project| !project.needs_you.is_empty() && !settings.hides(&project.root));
    let mut items: Vec<_> = waiting
        .flat_map(|Project { name, root, needs_you, .. }| {
            needs_you.iter().map(|matter| InboxItem {
                name: name.clone(),
                root: root.clone(),
                matter: matter.clone(),
            })
        })
        .collect();
    items.sort_by_key(|item| (item.matter.since.is_none(), item.matter.since));
    items
}

impl App {
    pub fn needs_you_count(&self) -> usize {
        self.current_inbox().len()
    }

    pub(crate) fn current_inbox(&self) -> Vec<InboxItem> {
        let (Some(fleet), settings) = (self.0.fleet.get(), self.settings()) else {
            return Vec::new();
        };
        fleet.with_projects(|projects| gather(projects, &settings))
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
