//! What grading needs to know from git. The caller asks git; grading only reads the answers.

use std::collections::HashMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Repository {
    /// Not asked yet, or git could not say. Rules that need it stay silent.
    #[default]
    Unknown,
    /// The project is outside any repository.
    Absent,
    Present(RepositoryFacts),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RepositoryFacts {
    /// The full id; `None` before the first commit.
    pub head: Option<String>,
    /// Commits on HEAD that its upstream lacks; `None` without an upstream.
    pub ahead: Option<usize>,
    pub has_remote_branches: bool,
    pub identity_tracked: bool,
    /// Paths under `.saipen/`, from the project's root, that the index holds as submodules.
    pub gitlinks: Vec<String>,
    /// An answer for each id that `cited_commits` gave: `None` if git knows no such commit.
    /// An id without an entry was not asked about, and raises nothing.
    pub commits: HashMap<String, Option<Commit>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Commit {
    pub id: String,
    pub on_remote_branch: bool,
}
