//! A job's own copy of the code. It has no remote, and is thrown away once its changes are safe.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use muster_agent::Cancel;

use super::clones::{self, DEPTH};
use super::github::PullRequest;
use super::job::Job;
use super::setup::CHECKOUTS;
use super::{Hub, git::Git};

const IDENTITY: [(&str, &str); 2] =
    [("user.name", "Muster"), ("user.email", "muster@users.noreply.invalid")];
const PATHS_PER_CALL: usize = 100;

/// What a job works on.
pub struct Source {
    pub reference: String,
    pub is_fork: bool,
    /// Where commits would go. Never the default branch, and nowhere for a fork.
    pub push_to: Option<String>,
}

impl Source {
    pub fn of_issue(job: &Job) -> Self {
        let reference = format!("refs/heads/{}", job.default_branch);
        Self { reference, is_fork: false, push_to: Some(new_branch(job)) }
    }

    pub fn of_pull_request(job: &Job, pull: &PullRequest) -> Self {
        let is_fork = !pull.is_from(&job.repository);
        match &pull.head.branch {
            // The pull request's own ref lags behind a push to its branch.
            branch if !is_fork && pull.is_open() && *branch != job.default_branch => {
                let reference = format!("refs/heads/{branch}");
                Self { reference, is_fork, push_to: Some(branch.clone()) }
            }
            _ => Self {
                reference: format!("refs/pull/{}/head", job.number),
                is_fork,
                push_to: (!is_fork).then(|| new_branch(job)),
            },
        }
    }
}

fn new_branch(job: &Job) -> String {
    format!("muster/{}-{}", job.number, job.comment_id)
}

pub struct Checkout<'a> {
    hub: &'a Hub,
    git: &'a Git,
    repository: String,
    path: PathBuf,
    /// The latest patch could not be written.
    lacks_patch: AtomicBool,
}

impl<'a> Checkout<'a> {
    pub fn for_job(hub: &'a Hub, job: &Job) -> Self {
        let path = hub.folder.join(CHECKOUTS).join(&job.id);
        Self {
            hub,
            git: &hub.git,
            repository: job.repository.clone(),
            path,
            lacks_patch: false.into(),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Gives the commit.
    pub async fn fill(&self, source: &Source, cancel: &Cancel) -> Result<String, String> {
        let Self { hub, git, repository, path, .. } = self;
        let reference = &source.reference;
        fs::create_dir_all(path).map_err(|error| format!("No checkout can be made: {error}"))?;
        let branch = reference.strip_prefix("refs/heads/").unwrap_or("pull-request");
        let branch = format!("--initial-branch={branch}");
        git.run(path, &["init", "--quiet", "--template=", &branch], cancel).await?;
        let clone = clones::with_latest(hub, repository, reference, cancel).await?;
        let from = clone.to_string_lossy().into_owned();
        git.run(path, &["fetch", "--quiet", "--no-tags", DEPTH, "--", &from, reference], cancel)
            .await?;
        drop(clone);
        git.run(path, &["reset", "--quiet", "--hard", "FETCH_HEAD"], cancel).await?;
        for (key, fallback) in IDENTITY {
            if git.run(path, &["config", key], cancel).await.is_err() {
                git.run(path, &["config", key, fallback], cancel).await?;
            }
        }
        self.head(cancel).await
    }

    pub async fn head(&self, cancel: &Cancel) -> Result<String, String> {
        self.git.run(&self.path, &["rev-parse", "--verify", "HEAD"], cancel).await
    }

    /// Never forced, so what somebody else pushed meanwhile stays.
    pub async fn push(&self, branch: &str, cancel: &Cancel) -> Result<(), String> {
        let (url, refspec) =
            (self.git.url_of(&self.repository), format!("HEAD:refs/heads/{branch}"));
        let words = ["push", "--recurse-submodules=no", "--no-follow-tags", "--", &url, &refspec];
        self.git.run_with_token(&self.path, &words, cancel).await.map(drop)
    }

    /// Everything that differs from `commit`, new files included. Gives the new folders that are
    /// repositories themselves, which are left out.
    pub async fn write_patch(
        &self,
        commit: &str,
        to: &Path,
        cancel: &Cancel,
    ) -> Result<Vec<String>, String> {
        let Self { git, path, .. } = self;
        self.lacks_patch.store(true, Ordering::Relaxed);
        // Not by `git add`, which looks into a nested repository and runs what its config names.
        let new = git.run(path, &["ls-files", "-z", "--others", "--exclude-standard"], cancel);
        let new = new.await?;
        let (nested, files): (Vec<_>, Vec<_>) =
            new.split_terminator('\0').partition(|name| name.ends_with('/'));
        for some in files.chunks(PATHS_PER_CALL) {
            let words = [&["update-index", "--add", "--remove", "--replace", "--"], some].concat();
            git.run(path, &words, cancel).await?;
        }
        let output = format!("--output={}", to.display());
        let words = ["diff-index", "--binary", "--ignore-submodules=all", &output, commit, "--"];
        git.run(path, &words, cancel).await?;
        self.lacks_patch.store(false, Ordering::Relaxed);
        Ok(nested.into_iter().map(String::from).collect())
    }

    pub fn lacks_patch(&self) -> bool {
        self.lacks_patch.load(Ordering::Relaxed)
    }

    pub fn remove(self) -> io::Result<()> {
        tokio::task::block_in_place(|| remove_tree(&self.path))
    }
}

/// Also where a build has made folders read-only, as Go's does. A missing one is no error.
pub fn remove_tree(folder: &Path) -> io::Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        #[cfg(unix)]
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
            let mut ahead = vec![folder.to_owned()];
            while let Some(next) = ahead.pop() {
                fs::set_permissions(&next, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
                let entries = fs::read_dir(next)?.flatten();
                let below = entries.filter(|entry| entry.file_type().is_ok_and(|it| it.is_dir()));
                ahead.extend(below.map(|entry| entry.path()));
            }
            fs::remove_dir_all(folder)
        }
        removed => removed,
    }
}
