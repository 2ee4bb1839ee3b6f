//! A job from its permission check to its posted answer. It goes on from whichever step was saved.

use std::fs;
use std::sync::Arc;

use super::github::Fault;
use super::job::Job;
use super::setup::UNPOSTED;
use super::{Hub, comment, work};

/// A job that brings the server down must not do so for ever.
const MAX_CRASHES: u32 = 3;

/// Gives how it ended, for the log. `None` if the server is stopping, which leaves the job as it is.
pub async fn carry_out(hub: Arc<Hub>, mut job: Job) -> Option<String> {
    if job.progress.answer.is_none() {
        if let Err(outcome) = hub.stop.run_until_cancelled(begin(&hub, &mut job)).await? {
            return Some(outcome);
        }
        find_answer(&hub, &mut job).await;
    }
    let answer = job.progress.answer.clone()?;
    Some(match hub.stop.run_until_cancelled(publish(&hub, &job, &answer)).await? {
        Ok(()) => "Answered.".into(),
        Err(fault) => {
            let path = hub.folder.join(UNPOSTED).join(format!("{}.md", job.id));
            let place = match fs::write(&path, &answer) {
                Ok(()) => format!("It is in {}", path.display()),
                Err(_) => format!("It was: {answer}"),
            };
            format!("The answer cannot be posted. {fault} {place}")
        }
    })
}

/// The error says why the job ends here.
async fn begin(hub: &Hub, job: &mut Job) -> Result<(), String> {
    if job.progress.placeholder.is_some() {
        return Ok(());
    }
    let may_write = hub.github.may_write(&job.repository, &job.author).await;
    if !may_write.map_err(|fault| format!("Dropped: write access cannot be checked. {fault}"))? {
        return Err(format!("Dropped: {} has no write access.", job.author));
    }
    let may_have_posted = std::mem::replace(&mut job.progress.may_have_posted, true);
    save(hub, job);
    let posted = hub.github.post_once(job, &comment::placeholder(job), may_have_posted).await;
    let id = posted.map_err(|fault| format!("Dropped: no comment can be posted. {fault}"))?;
    job.progress.placeholder = Some(id);
    Ok(())
}

/// Leaves no answer if the server is stopping.
async fn find_answer(hub: &Arc<Hub>, job: &mut Job) {
    if job.progress.crashes >= MAX_CRASHES {
        let cause = format!("The server went down {MAX_CRASHES} times while it worked on this.");
        job.progress.answer = Some(comment::answer(hub, job, &Err(cause), ""));
    } else {
        hub.log.say(format!("{}: Working for {}.", job.thread(), job.author));
        job.progress.crashes += 1;
        save(hub, job);
        work::answer(hub, job).await;
        job.progress.crashes -= 1;
    }
    save(hub, job);
}

async fn publish(hub: &Hub, job: &Job, answer: &str) -> Result<(), Fault> {
    if let Some(id) = job.progress.placeholder {
        match hub.github.edit(job, id, answer).await {
            // Somebody has deleted the placeholder.
            Err(fault) if fault.is_not_found() => {}
            edited => return edited,
        }
    }
    hub.github.post_once(job, answer, true).await.map(drop)
}

/// A full disk does not stop a job. It only loses the means to resume it.
pub fn save(hub: &Hub, job: &Job) {
    if let Err(error) = hub.ledger.save_progress(job) {
        hub.log.say(format!("{}: the job's progress cannot be saved: {error}", job.thread()));
    }
}
