//! Asking git what a project's row and its grading need.

use muster_git::{Checkout, GitError};
use muster_saipen::Workspace;
use muster_saipen::grade::{Commit, Repository, RepositoryFacts, cited_commits};
use muster_saipen::workspace::FOLDER;

use crate::{GitState, Loaded, ScanError, ScanErrorKind};

/// What grading needs from git; `Unknown` if git cannot say.
pub fn repository_of(workspace: &Workspace) -> Repository {
    GitReading::read(workspace).unwrap_or_default().repository
}

/// The default is a repository that has not answered.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GitReading {
    pub state: Option<GitState>,
    pub repository: Repository,
}

impl GitReading {
    pub const OUTSIDE_GIT: Self = Self { state: None, repository: Repository::Absent };

    pub fn read(workspace: &Workspace) -> Result<Self, ScanError> {
        Self::ask(workspace).map_err(|error| {
            let message = format!("git cannot read the repository: {error}");
            ScanError::new(ScanErrorKind::Git, &workspace.root, message)
        })
    }

    /// Whether the log cites a commit that this reading did not ask about.
    pub fn is_behind(&self, loaded: &Loaded) -> bool {
        let Repository::Present(facts) = &self.repository else { return false };
        let is_new = |id: &str| !facts.commits.contains_key(id);
        match &loaded.bookmark {
            Some(bookmark) => bookmark.cited_commits().any(is_new),
            None => cited_commits(&loaded.workspace).iter().any(|id| is_new(id)),
        }
    }

    fn ask(workspace: &Workspace) -> Result<Self, GitError> {
        let Some(checkout) = Checkout::open(&workspace.root)? else { return Ok(Self::OUTSIDE_GIT) };
        let look_up = |id: String| {
            let found = checkout.commit(&id)?;
            Ok((id, found.map(|c| Commit { id: c.id, on_remote_branch: c.on_remote_branch })))
        };
        let facts = RepositoryFacts {
            head: checkout.head()?,
            ahead: checkout.ahead_of_upstream(),
            has_remote_branches: checkout.has_remote_branches()?,
            identity_tracked: checkout.is_tracked(".saipen/IDENTITY.md")?,
            gitlinks: checkout.gitlinks(FOLDER)?,
            commits: cited_commits(workspace)
                .into_iter()
                .map(look_up)
                .collect::<Result<_, GitError>>()?,
        };
        Ok(Self {
            state: Some(GitState {
                branch: checkout.branch()?,
                dirty: checkout.dirty_paths()? > 0,
            }),
            repository: Repository::Present(facts),
        })
    }
}
