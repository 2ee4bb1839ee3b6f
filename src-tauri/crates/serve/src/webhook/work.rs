//! The work itself: check the code out, run the agent, and push or show what it changed.

use std::sync::Arc;

use muster_agent::Cancel;

use super::checkout::{Checkout, Source};
use super::job::Job;
use super::setup::UNPOSTED;
use super::{Hub, agent, comment, mention, prompt, steps};
use crate::markdown::fenced;

/// Puts the comment in the job's progress, unless the server stops first.
pub async fn answer(hub: &Arc<Hub>, job: &mut Job) {
    let (cancel, checkout) = (hub.stop.child_token(), Checkout::for_job(hub, job));
    let timer = tokio::spawn({
        let (cancel, time) = (cancel.clone(), hub.job_time);
        async move {
            tokio::time::sleep(time).await;
            cancel.cancel();
        }
    });
    let explain = |cause: String| match cancel.is_cancelled() {
        true => format!("The job reached its limit of {} s.", hub.job_time.as_secs()),
        false => cause,
    };
    match prepare(hub, job, &checkout, &cancel).await {
        Ok(Prepared { source, start, push_to, prompt }) => {
            let terms = agent::Terms { is_fork: source.is_fork, may_commit: push_to.is_some() };
            let reply = agent::run(hub, checkout.path(), terms, prompt, &cancel).await;
            let reply = reply.map_err(explain);
            if !hub.stop.is_cancelled() {
                conclude(hub, job, &checkout, &start, push_to, &reply).await;
            }
        }
        Err(_) if hub.stop.is_cancelled() => {}
        Err(cause) => {
            job.progress.answer = Some(comment::answer(hub, job, &Err(explain(cause)), ""));
        }
    }
    timer.abort();
    // A job without an answer is run again.
    if checkout.lacks_patch() && job.progress.answer.is_some() {
        if let Err(error) = std::fs::rename(checkout.path(), hub.folder.join(kept_checkout(job))) {
            let (thread, path) = (job.thread(), checkout.path().display());
            hub.log.say(format!(
                "{thread}: copy {path} before the next start, since it cannot be moved: {error}"
            ));
        }
    } else if let Err(error) = checkout.remove() {
        hub.log.say(format!("{}: the checkout cannot be removed: {error}", job.thread()));
    }
}

fn kept_checkout(job: &Job) -> String {
    format!("{UNPOSTED}/{}", job.id)
}

struct Prepared {
    source: Source,
    /// The commit that was checked out.
    start: String,
    /// The branch for the agent's commits, if it may make any.
    push_to: Option<String>,
    prompt: String,
}

async fn prepare(
    hub: &Hub,
    job: &Job,
    checkout: &Checkout<'_>,
    cancel: &Cancel,
) -> Result<Prepared, String> {
    let (source, diff) = match job.is_pull_request {
        true => {
            let asked = cancel.run_until_cancelled(hub.github.pull_request(job)).await;
            let pull = asked.ok_or("The job was stopped.")?.map_err(|fault| fault.to_string())?;
            (Source::of_pull_request(job, &pull), pull.diff)
        }
        false => (Source::of_issue(job), None),
    };
    let start = checkout.fill(&source, cancel).await?;
    let push_to = source.push_to.clone().filter(|_| mention::asks_for_push(&job.request));
    let prompt = prompt::for_job(job, &source, push_to.as_deref(), diff.as_deref());
    Ok(Prepared { source, start, push_to, prompt })
}

async fn conclude(
    hub: &Hub,
    job: &mut Job,
    checkout: &Checkout<'_>,
    start: &str,
    push_to: Option<String>,
    reply: &Result<String, String>,
) {
    let head = checkout.head(&hub.stop).await.unwrap_or_else(|_| start.into());
    let changes = unpushed(hub, job, checkout, start).await;
    if hub.stop.is_cancelled() {
        return;
    }
    let Some(branch) = push_to.filter(|_| reply.is_ok() && head != start) else {
        job.progress.answer = Some(comment::answer(hub, job, reply, &changes));
        return;
    };
    // Saved first: a second run on top of commits that did arrive would do the work twice.
    let doubt = format!("Muster was stopped while it pushed {head} to `{branch}`. Check that.");
    job.progress.answer = Some(comment::answer(hub, job, reply, &format!("{doubt}\n\n{changes}")));
    steps::save(hub, job);
    let footer = match checkout.push(&branch, &hub.stop).await {
        Err(_) if hub.stop.is_cancelled() => return,
        Err(cause) => {
            format!("The push to `{branch}` failed.\n\n{}\n\n{changes}", fenced("", &cause))
        }
        Ok(()) => {
            format!("Pushed {head} to `{branch}`.\n\n{}", unpushed(hub, job, checkout, &head).await)
        }
    };
    job.progress.answer = Some(comment::answer(hub, job, reply, &footer));
}

/// What differs from `commit`, for the comment.
async fn unpushed(hub: &Hub, job: &Job, checkout: &Checkout<'_>, commit: &str) -> String {
    let name = format!("{UNPOSTED}/{}.patch", job.id);
    match checkout.write_patch(commit, &hub.folder.join(&name), &hub.stop).await {
        Err(cause) => {
            format!(
                "What was changed cannot be shown. The server keeps the checkout as `{}`.\n\n{}",
                kept_checkout(job),
                fenced("", &cause)
            )
        }
        Ok(nested) if nested.is_empty() => shown_patch(hub, &name),
        Ok(nested) => format!(
            "{}\n\nThese new folders are git repositories themselves, and are not kept.\n\n{}",
            shown_patch(hub, &name),
            fenced("", &nested.join("\n"))
        ),
    }
}

/// A patch that cannot be shown as it is stays on disk.
fn shown_patch(hub: &Hub, name: &str) -> String {
    let path = hub.folder.join(name);
    let Ok(patch) = muster_files::read_bytes(&path) else {
        return format!("The changes are too large to show. The server keeps them as `{name}`.");
    };
    let (shown, is_whole) = comment::patch(hub, &String::from_utf8_lossy(&patch));
    if is_whole && str::from_utf8(&patch).is_ok() {
        let _ = std::fs::remove_file(path);
        return shown;
    }
    format!("{shown}\n\nThat is not the exact patch, which the server keeps as `{name}`.")
}
