//! Context as the window shows it: every scope's status, kept current by a watcher.

mod batch;
mod interest;
mod keeper;
mod reading;
mod summary;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock, mpsc};

use super::{Query, Status};
use crate::{App, Event, Result};
pub use batch::{Approved, ScopePlan};
use keeper::{Keeper, Message};
pub use summary::{Cell, ScopeSummary, Update};

/// Empty until the window asks, so that starting costs nothing.
#[derive(Default)]
pub(crate) struct State(OnceLock<mpsc::Sender<Message>>);

impl State {
    fn tell(&self, message: Message) {
        if let Some(keeper) = self.0.get() {
            keeper.send(message).ok();
        }
    }

    pub fn read_everything(&self) {
        self.tell(Message::Everything);
    }
}

impl Drop for State {
    fn drop(&mut self) {
        self.tell(Message::Stop);
    }
}

impl App {
    /// Sends every scope in [`Event::Context`], and from then on each one that changes.
    pub fn follow_context(&self) {
        self.0.context.0.get_or_init(|| {
            let (messages, inbox) = mpsc::channel();
            let relay = messages.clone();
            self.subscribe(move |event| {
                let message = match event {
                    Event::Projects { changed, removed } => {
                        let roots = changed.iter().map(|project| &project.root).chain(removed);
                        Message::FleetChanged(roots.cloned().collect())
                    }
                    Event::Settings { .. } => Message::SettingsChanged,
                    _ => return,
                };
                relay.send(message).ok();
            });
            let keeper = Keeper::new(Arc::downgrade(&self.0), messages.clone());
            std::thread::spawn(move || keeper.run(&inbox));
            messages
        });
        self.0.context.tell(Message::AnnounceAll);
    }

    /// Reads what could not be watched. The window asks when the user looks.
    pub fn refresh_unwatched_context(&self) {
        self.0.context.tell(Message::Unwatched);
    }

    /// The status of the global scope or of a known project.
    pub fn scope_context(&self, root: Option<&Path>) -> Result<Status> {
        Ok(self.context_status(self.known_scope(root)?.as_deref(), &Query::default()))
    }

    /// From the block in this target to today's text. `None` unless it is stale.
    pub fn stale_context_diff(
        &self,
        root: Option<&Path>,
        tool: &str,
        path: &str,
    ) -> Result<Option<String>> {
        Ok(self.context_scanner().stale_diff(self.known_scope(root)?.as_deref(), tool, path))
    }

    fn known_scope(&self, root: Option<&Path>) -> Result<Option<PathBuf>> {
        root.map(|root| self.project_folder(root)).transpose()
    }
}
