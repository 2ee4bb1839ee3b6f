//! The few calls of GitHub's REST API that a job makes.

mod pace;
mod transport;

use reqwest::Method;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use super::comment;
use super::job::Job;
use transport::{Call, Patience};
pub use transport::{Fault, GitHub};

const PAGE_SIZE: usize = 100;

#[derive(Deserialize)]
pub struct PullRequest {
    state: Option<String>,
    pub head: Head,
    /// `None` if GitHub finds it too large.
    #[serde(skip)]
    pub diff: Option<String>,
}

#[derive(Deserialize)]
pub struct Head {
    #[serde(rename = "ref")]
    pub branch: String,
    /// `None` for a fork that has been deleted.
    repo: Option<Repository>,
}

#[derive(Deserialize)]
struct Repository {
    full_name: String,
}

#[derive(Deserialize)]
struct Posted {
    id: u64,
    body: Option<String>,
}

impl PullRequest {
    pub fn is_from(&self, repository: &str) -> bool {
        self.head.repo.as_ref().is_some_and(|own| own.full_name.eq_ignore_ascii_case(repository))
    }

    pub fn is_open(&self) -> bool {
        self.state.as_deref() != Some("closed")
    }
}

impl GitHub {
    pub async fn may_write(&self, repository: &str, user: &str) -> Result<bool, Fault> {
        #[derive(Deserialize)]
        struct Access {
            permission: String,
        }
        let path = format!("{repository}/collaborators/{user}/permission");
        let Access { permission } = parse(&self.insist(&Call::get(path)).await?)?;
        Ok(["admin", "maintain", "write"].contains(&permission.as_str()))
    }

    pub async fn pull_request(&self, job: &Job) -> Result<PullRequest, Fault> {
        let call = Call::get(format!("{}/pulls/{}", job.repository, job.number));
        let pull = parse(&self.insist(&call).await?)?;
        let diff = self.send(&Call { accept: "application/vnd.github.diff", ..call }).await.ok();
        Ok(PullRequest { diff, ..pull })
    }

    /// Gives the comment's id. Whenever an attempt may have arrived, it looks before it posts again.
    pub async fn post_once(
        &self,
        job: &Job,
        body: &str,
        mut may_have_posted: bool,
    ) -> Result<u64, Fault> {
        let path = match &job.review {
            Some(review) => format!("{}/{}/replies", comments_of(job), review.first_comment_id),
            None => comments_of(job),
        };
        let call =
            Call { method: Method::POST, body: Some(json!({"body": body})), ..Call::get(path) };
        let mut patience = Patience::default();
        loop {
            if may_have_posted && let Some(id) = self.find_own(job).await? {
                return Ok(id);
            }
            match self.send(&call).await {
                Ok(reply) => return parse(&reply).map(|Posted { id, .. }| id),
                Err(fault) => patience.outwait(fault, &self.log).await?,
            }
            may_have_posted = true;
        }
    }

    pub async fn edit(&self, job: &Job, id: u64, body: &str) -> Result<(), Fault> {
        let path = format!("{}/{}/comments/{id}", job.repository, family(job));
        let body = Some(json!({"body": body}));
        self.insist(&Call { method: Method::PATCH, body, ..Call::get(path) }).await.map(drop)
    }

    async fn find_own(&self, job: &Job) -> Result<Option<u64>, Fault> {
        let since = job.written_at.map(|time| format!("&since={time:.0}")).unwrap_or_default();
        let (mark, mut page) = (comment::mark(job), 0);
        loop {
            page += 1;
            let path = format!("{}?per_page={PAGE_SIZE}&page={page}{since}", comments_of(job));
            let listed: Vec<Posted> = parse(&self.insist(&Call::get(path)).await?)?;
            let is_own = |one: &&Posted| one.body.as_ref().is_some_and(|it| it.starts_with(&mark));
            let own = listed.iter().find(is_own).map(|own| own.id);
            if own.is_some() || listed.len() < PAGE_SIZE {
                return Ok(own);
            }
        }
    }
}

/// A comment on a pull request as a whole is an issue's comment.
fn family(job: &Job) -> &'static str {
    if job.review.is_some() { "pulls" } else { "issues" }
}

fn comments_of(job: &Job) -> String {
    format!("{}/{}/{}/comments", job.repository, family(job), job.number)
}

fn parse<T: DeserializeOwned>(reply: &str) -> Result<T, Fault> {
    serde_json::from_str(reply).map_err(|error| Fault::Unreadable(error.to_string()))
}
