//! What GitHub delivers: its signature, and what each event calls for.

use hmac::{Hmac, Mac};
use jiff::Timestamp;
use muster_files::shortened;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use sha2::Sha256;

use super::comment;
use super::job::{Job, Review};
use super::mention;
use crate::http::is_same_secret;

const DESCRIPTION_CHARS: usize = 1000;
const HUNK_CHARS: usize = 8000;
/// No proof of write access, but it spares asking GitHub about every passer-by.
const INSIDERS: [&str; 3] = ["OWNER", "MEMBER", "COLLABORATOR"];

pub enum Wanted {
    Answer(Box<Job>),
    Refresh(Pushed),
    /// With the reason.
    Nothing(String),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Pushed {
    pub repository: String,
    pub reference: String,
    pub is_deleted: bool,
}

pub fn is_signed(body: &[u8], signature: &str, secret: &str) -> bool {
    let Ok(mac) = Hmac::<Sha256>::new_from_slice(secret.as_bytes()) else { return false };
    let expected = format!("sha256={:x}", mac.chain_update(body).finalize().into_bytes());
    is_same_secret(signature.to_ascii_lowercase().as_bytes(), expected.as_bytes())
}

/// The error says what is amiss with the payload.
pub fn read(event: &str, payload: Value) -> Result<Wanted, String> {
    let nothing = |reason: &str| Ok(Wanted::Nothing(reason.into()));
    let misshapen = |error: serde_json::Error| error.to_string();
    match event {
        "push" => pushed(serde_json::from_value(payload).map_err(misshapen)?),
        "issue_comment" | "pull_request_review_comment" => match payload["action"] == "created" {
            true => commented(serde_json::from_value(payload).map_err(misshapen)?),
            false => nothing("Only a new comment counts."),
        },
        "ping" => nothing("The hook is set up."),
        _ => nothing("Muster has no use for this event."),
    }
}

#[derive(Deserialize)]
struct Repository {
    full_name: String,
    default_branch: String,
}

#[derive(Deserialize)]
struct Push {
    #[serde(rename = "ref")]
    reference: String,
    #[serde(default)]
    deleted: bool,
    repository: Repository,
}

#[derive(Deserialize)]
struct Commented {
    repository: Repository,
    comment: Comment,
    issue: Option<Subject>,
    pull_request: Option<Subject>,
}

#[derive(Deserialize)]
struct Subject {
    number: u64,
    title: String,
    body: Option<String>,
    pull_request: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Comment {
    id: u64,
    body: String,
    user: Option<User>,
    author_association: String,
    created_at: Option<Timestamp>,
    path: Option<String>,
    line: Option<u64>,
    diff_hunk: Option<String>,
    in_reply_to_id: Option<u64>,
}

#[derive(Deserialize)]
struct User {
    login: String,
    #[serde(rename = "type", default)]
    kind: String,
}

fn pushed(Push { reference, deleted, repository }: Push) -> Result<Wanted, String> {
    let repository = plain_name(repository.full_name, 2)?;
    Ok(match reference.starts_with("refs/heads/") {
        true => Wanted::Refresh(Pushed { repository, reference, is_deleted: deleted }),
        false => Wanted::Nothing("No branch was pushed.".into()),
    })
}

fn commented(event: Commented) -> Result<Wanted, String> {
    let nothing = |reason: &str| Ok(Wanted::Nothing(reason.into()));
    let Commented { repository, comment, issue, pull_request } = event;
    let is_review = pull_request.is_some();
    let subject = pull_request.or(issue).ok_or("it names no issue or pull request")?;
    // By its mark and not its author, who may be a person that lends Muster a token.
    if comment::is_ours(&comment.body) {
        return nothing("The comment is Muster's own.");
    }
    let Some(request) = mention::request_in(&comment.body) else {
        return nothing("The comment does not mention @muster.");
    };
    let is_person = |user: &User| user.kind != "Bot" && !user.login.ends_with("[bot]");
    let Some(author) = comment.user.filter(is_person) else {
        return nothing("The comment is a bot's.");
    };
    if !INSIDERS.contains(&comment.author_association.as_str()) {
        return nothing("The author is no owner, member or collaborator.");
    }
    // The line that is commented on is a hunk's last.
    let hunk = comment.diff_hunk.unwrap_or_default();
    let hunk = hunk[hunk.ceil_char_boundary(hunk.len().saturating_sub(HUNK_CHARS))..].to_owned();
    Ok(Wanted::Answer(Box::new(Job {
        id: uuid::Uuid::new_v4().simple().to_string(),
        repository: plain_name(repository.full_name, 2)?,
        default_branch: repository.default_branch,
        number: subject.number,
        is_pull_request: is_review || subject.pull_request.is_some(),
        title: subject.title,
        description: shortened(&subject.body.unwrap_or_default(), DESCRIPTION_CHARS),
        author: plain_name(author.login, 1)?,
        comment_id: comment.id,
        written_at: comment.created_at,
        comment: comment.body,
        request,
        review: is_review.then(|| Review {
            first_comment_id: comment.in_reply_to_id.unwrap_or(comment.id),
            path: comment.path.unwrap_or_default(),
            line: comment.line,
            hunk,
        }),
        progress: Default::default(),
    })))
}

/// It becomes part of paths and URLs.
fn plain_name(name: String, parts: usize) -> Result<String, String> {
    let is_plain = |part: &str| {
        !["", ".", ".."].contains(&part)
            && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
    };
    match name.split('/').count() == parts && name.split('/').all(is_plain) {
        true => Ok(name),
        false => Err(format!("{name:?} is not a name that GitHub gives")),
    }
}
