//! One mention, and how far its answer has come.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    /// Random, so that nobody else can write a comment that passes for this job's.
    pub id: String,
    /// As `owner/name`, and fit for a path or a URL.
    pub repository: String,
    pub default_branch: String,
    pub number: u64,
    pub is_pull_request: bool,
    pub title: String,
    pub description: String,
    pub author: String,
    pub comment_id: u64,
    pub written_at: Option<Timestamp>,
    pub comment: String,
    /// The part of the comment that is addressed to the agent.
    pub request: String,
    pub review: Option<Review>,
    pub progress: Progress,
}

/// Where in a pull request's diff the comment is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    /// GitHub takes replies only to the first comment of a thread.
    pub first_comment_id: u64,
    pub path: String,
    pub line: Option<u64>,
    pub hunk: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    /// Set before the placeholder is sent, since the reply to that can be lost.
    pub may_have_posted: bool,
    pub placeholder: Option<u64>,
    /// Runs that were begun and never seen to end.
    pub crashes: u32,
    /// The whole comment. Once it is here, the agent does not run again.
    pub answer: Option<String>,
}

impl Job {
    /// Jobs with the same one run one after another.
    pub fn thread(&self) -> String {
        format!("{}#{}", self.repository, self.number)
    }

    /// The same in every delivery of this comment.
    pub fn comment_key(&self) -> String {
        let kind = if self.review.is_some() { "review comment" } else { "comment" };
        format!("{kind} {} of {}", self.comment_id, self.thread())
    }
}
