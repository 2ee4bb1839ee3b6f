//! The comments that Muster writes.

use muster_files::shortened;

use super::Hub;
use super::job::Job;
use super::mention::fence_after;
use crate::markdown::fenced;

const MARK: &str = "<!-- muster:";
/// GitHub's limit is 65,536.
const MAX_CHARS: usize = 65_000;
const MAX_PATCH_CHARS: usize = 30_000;
const MAX_FOOTER_CHARS: usize = 40_000;
/// Keeps the line that closes a cut code block within the limit.
const MAX_FENCE_CHARS: usize = 100;
const CUT: &str = "*The rest is cut, to fit in a comment.*";

pub fn is_ours(body: &str) -> bool {
    body.starts_with(MARK)
}

/// Begins each comment of this job, and is not shown.
pub fn mark(job: &Job) -> String {
    format!("{MARK}{} -->", job.id)
}

pub fn placeholder(job: &Job) -> String {
    format!("{}\nMuster is working on this.", mark(job))
}

/// The agent's reply or the cause of its failure, then `footer`. The reply is the first to be cut.
pub fn answer(hub: &Hub, job: &Job, reply: &Result<String, String>, footer: &str) -> String {
    let text = match reply {
        Ok(text) if text.trim().is_empty() => "The agent finished without a word.".into(),
        Ok(text) => text.trim().to_owned(),
        Err(cause) => format!("Muster could not finish this.\n\n{}", fenced("", cause)),
    };
    let footer = fitted(&public(hub, footer), MAX_FOOTER_CHARS);
    let text = fitted(&public(hub, &text), MAX_CHARS - footer.chars().count());
    format!("{}\n{text}\n\n{footer}", mark(job)).trim_end().to_owned()
}

/// Gives whether it is shown unchanged. An empty patch is shown as nothing.
pub fn patch(hub: &Hub, patch: &str) -> (String, bool) {
    if patch.is_empty() {
        return (String::new(), true);
    }
    let shown = shortened(&public(hub, patch), MAX_PATCH_CHARS);
    let summary = "<summary>Changes that were not pushed</summary>";
    (format!("<details>{summary}\n\n{}\n\n</details>", fenced("diff", &shown)), shown == patch)
}

/// Comes before any cut, which could leave a part of a secret that no pattern finds.
fn public(hub: &Hub, text: &str) -> String {
    hub.credentials.keys.redact(text).replace(&*hub.folder.to_string_lossy(), "…")
}

/// Closes a code block that is left open, which would swallow what follows.
fn fitted(text: &str, chars: usize) -> String {
    let mut kept = shortened(text, chars);
    let is_cut = kept != text;
    if let Some(fence) = kept.lines().fold(None, fence_after) {
        kept = format!("{kept}\n{}", &fence[..fence.len().min(MAX_FENCE_CHARS)]);
    }
    if is_cut { format!("{kept}\n\n{CUT}") } else { kept }
}
