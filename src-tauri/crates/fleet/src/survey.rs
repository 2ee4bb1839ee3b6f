//! Looking at the fleet once, with no index and no watcher.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use jiff::Timestamp;
use muster_saipen::Workspace;
use muster_saipen::grade::Grading;

use crate::discover::{Discovery, discover};
use crate::git::GitReading;
use crate::pool::{Pool, Priority};
use crate::{Loaded, ScanError, ScanOptions};

/// How long a folder or a repository may keep a scan waiting.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);

pub struct Survey<T> {
    /// By root.
    pub projects: Vec<T>,
    pub errors: Vec<ScanError>,
}

/// Finds, reads and grades every project. Only what `keep` returns stays in memory.
pub fn survey<T: Send + 'static>(
    options: &ScanOptions,
    now: Timestamp,
    keep: impl Fn(Loaded) -> T + Send + Sync + 'static,
) -> Survey<T> {
    let (surveyor, results) = Surveyor::new(Grading::default(), now, keep);
    let _walk = discover(&surveyor.pool.clone(), options, move |discovery| match discovery {
        Discovery::Project(root) => surveyor.read(root),
        Discovery::Error(error) => surveyor.send(Err(error)),
        Discovery::Worktree(_) | Discovery::Progress { .. } | Discovery::Finished { .. } => {}
    });
    collect(results)
}

/// Finds every project and calls `look` with its root, reading and grading nothing.
pub fn visit<T: Send + 'static>(
    options: &ScanOptions,
    look: impl Fn(&Path) -> T + Send + Sync + 'static,
) -> Survey<T> {
    let (pool, look, (sender, results)) = (Pool::new(PATIENCE), Arc::new(look), mpsc::channel());
    let _walk = discover(&pool.clone(), options, move |discovery| match discovery {
        Discovery::Project(root) => {
            let (look, sender) = (look.clone(), sender.clone());
            let work = move |root: &Path| (root.to_owned(), look(root));
            pool.run(Priority::Urgent, root, work, move |root, result| {
                let failed = |failure| ScanError::failed(root, "the folder", failure);
                sender.send(result.map_err(failed)).ok();
            });
        }
        Discovery::Error(error) => drop(sender.send(Err(error))),
        Discovery::Worktree(_) | Discovery::Progress { .. } | Discovery::Finished { .. } => {}
    });
    collect(results)
}

/// Reads and grades the one project at `root`.
pub fn inspect(root: &Path, grading: Grading, now: Timestamp) -> Survey<Loaded> {
    let (surveyor, results) = Surveyor::new(grading, now, |loaded| loaded);
    surveyor.read(root.to_owned());
    drop(surveyor);
    collect(results)
}

/// The root of the project that the canonical path `start` belongs to.
pub fn locate(start: &Path) -> Option<PathBuf> {
    muster_saipen::workspace::locate(start, muster_git::main_worktree)
}

type Outcome<T> = Result<(PathBuf, T), ScanError>;

/// Ends when the last sender is dropped, which is when the last job has settled.
fn collect<T>(results: mpsc::Receiver<Outcome<T>>) -> Survey<T> {
    let (mut projects, mut errors) = (Vec::new(), Vec::new());
    for outcome in results {
        match outcome {
            Ok(project) => projects.push(project),
            Err(error) => errors.push(error),
        }
    }
    projects.sort_by(|(a, _), (b, _)| a.as_os_str().cmp(b.as_os_str()));
    errors.sort();
    errors.dedup();
    Survey { projects: projects.into_iter().map(|(_, project)| project).collect(), errors }
}

type Finish<T> = Arc<dyn Fn(Arc<Workspace>, &GitReading) -> T + Send + Sync>;

struct Surveyor<T> {
    pool: Pool,
    finish: Finish<T>,
    results: mpsc::Sender<Outcome<T>>,
}

enum Read<T> {
    Finished(T),
    NeedsGit(Arc<Workspace>),
}

impl<T: Send + 'static> Surveyor<T> {
    fn new(
        grading: Grading,
        now: Timestamp,
        keep: impl Fn(Loaded) -> T + Send + Sync + 'static,
    ) -> (Arc<Self>, mpsc::Receiver<Outcome<T>>) {
        let (results, receiver) = mpsc::channel();
        let finish: Finish<T> =
            Arc::new(move |workspace, git| keep(Loaded::new(workspace, git, grading, now, None)));
        (Arc::new(Self { pool: Pool::new(PATIENCE), finish, results }), receiver)
    }

    fn send(&self, outcome: Outcome<T>) {
        self.results.send(outcome).ok();
    }

    /// Runs one step for the project at `root`, and reports a step that never came back.
    fn step(
        self: &Arc<Self>,
        root: PathBuf,
        work: impl FnOnce(&Path, &Finish<T>) -> Read<T> + Send + 'static,
    ) {
        let (this, finish) = (self.clone(), self.finish.clone());
        let work = move |root: &Path| work(root, &finish);
        self.pool.run(Priority::Urgent, root, work, move |root, result| match result {
            Ok(Read::Finished(kept)) => this.send(Ok((root.to_owned(), kept))),
            Ok(Read::NeedsGit(workspace)) => this.ask_git(workspace),
            Err(failure) => this.send(Err(ScanError::failed(root, "the folder", failure))),
        });
    }

    fn read(self: &Arc<Self>, root: PathBuf) {
        self.step(root, |root, finish| {
            let workspace = Arc::new(Workspace::read(root));
            if muster_git::git_dir(root).is_some() {
                Read::NeedsGit(workspace)
            } else {
                Read::Finished(finish(workspace, &GitReading::OUTSIDE_GIT))
            }
        });
    }

    /// A repository that fails or hangs costs the project its branch, not its row.
    fn ask_git(self: &Arc<Self>, workspace: Arc<Workspace>) {
        let (this, asked) = (self.clone(), workspace.clone());
        let git_path = workspace.root.join(".git");
        self.pool.run(
            Priority::Urgent,
            git_path,
            move |_| GitReading::read(&asked),
            move |_, result| {
                let root = workspace.root.clone();
                let reading =
                    result.unwrap_or_else(|failure| Err(ScanError::failed(&root, "git", failure)));
                let git = reading.map_err(|error| this.send(Err(error))).unwrap_or_default();
                this.step(root, move |_, finish| Read::Finished(finish(workspace, &git)));
            },
        );
    }
}
