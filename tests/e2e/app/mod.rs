//! The app behind the window, in this process, on real files, watches, git and SQLite.

mod changes;
mod context;
mod damage;
mod details;
mod files;
mod live;
#[cfg(unix)]
mod quick_actions;
mod settings;

use std::path::Path;
use std::sync::{Arc, Mutex};

use muster_app::{App, Event, Project, Surroundings};
use muster_tests::{Sandbox, wait_for, wait_until};
use serde_json::Value;

pub struct Running {
    pub app: App,
    events: Arc<Mutex<Vec<Event>>>,
}

impl Running {
    pub fn open(sandbox: &Sandbox) -> Self {
        let command = sandbox.command("muster");
        let text = |word: &std::ffi::OsStr| word.to_string_lossy().into_owned();
        let variables =
            command.get_envs().filter_map(|(name, value)| Some((text(name), text(value?))));
        let app = App::open(Surroundings {
            home: Some(sandbox.home()),
            data_dir: sandbox.data_dir(),
            variables: variables.collect(),
            clock: Arc::new(jiff::Timestamp::now),
        });
        let events = Arc::new(Mutex::new(Vec::new()));
        let heard = events.clone();
        app.subscribe(move |event| heard.lock().unwrap().push(event.clone()));
        Self { app, events }
    }

    /// Returns once the first scan is over.
    pub fn start(sandbox: &Sandbox) -> Self {
        let running = Self::open(sandbox);
        running.app.start_fleet();
        wait_until("the first scan", || running.app.snapshot().scan.finished.is_some());
        running
    }

    pub fn names(&self) -> Vec<String> {
        self.app.snapshot().projects.into_iter().map(|project| project.name).collect()
    }

    #[track_caller]
    pub fn wait_for_names(&self, names: &[&str]) {
        wait_until(&format!("the projects {names:?}"), || self.names() == names);
    }

    #[track_caller]
    pub fn wait_for_row(
        &self,
        root: &Path,
        what: &str,
        holds: impl Fn(&Project) -> bool,
    ) -> Project {
        wait_for(what, || {
            self.app.snapshot().projects.into_iter().find(|row| row.root == root && holds(row))
        })
    }

    #[track_caller]
    pub fn wait_for_task(&self, root: &Path, task: &str) {
        self.wait_for_row(root, &format!("task {task}"), |row| row.task.as_deref() == Some(task));
    }

    /// The name of each row announced so far, once for each time.
    pub fn announced(&self) -> Vec<String> {
        let events = self.events.lock().unwrap();
        let rows = events.iter().flat_map(|event| match event {
            Event::Projects { changed, .. } => &changed[..],
            _ => &[],
        });
        rows.map(|row| row.name.clone()).collect()
    }

    pub fn change(&self, patch: Value) -> muster_app::Result<muster_app::Settings> {
        self.app.change_settings(patch.as_object().unwrap().clone())
    }
}

/// Counts, for each watcher and fewest first, its watches on what is below `top` now. Other tests
/// run in this process, so no others count.
#[cfg(target_os = "linux")]
fn watch_counter(top: &Path) -> impl Fn() -> Vec<usize> + use<> {
    use std::fs;
    use std::os::unix::fs::MetadataExt;
    let below = walkdir::WalkDir::new(top).min_depth(1).into_iter().map(Result::unwrap);
    let inodes: Vec<_> =
        below.map(|it| format!(" ino:{:x} ", it.metadata().unwrap().ino())).collect();
    move || {
        let descriptors = fs::read_dir("/proc/self/fdinfo").unwrap();
        let texts = descriptors.filter_map(|entry| fs::read_to_string(entry.ok()?.path()).ok());
        let ours = |line: &&str| {
            line.starts_with("inotify") && inodes.iter().any(|inode| line.contains(inode))
        };
        let counts = texts.map(|text| text.lines().filter(ours).count());
        let mut counts: Vec<_> = counts.filter(|count| *count > 0).collect();
        counts.sort_unstable();
        counts
    }
}
