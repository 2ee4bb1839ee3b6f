//! Which jobs run: the oldest first, one for each issue or pull request, and five at once.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use tokio::task::{Id, JoinSet};

use super::{Hub, steps};

const AT_ONCE: usize = 5;

struct Running {
    job_id: String,
    thread: String,
}

/// Returns once the server is stopping and every job has tidied up.
pub async fn work_off(hub: &Arc<Hub>) {
    let (mut tasks, mut running) = (JoinSet::new(), HashMap::<Id, Running>::new());
    loop {
        while running.len() < AT_ONCE && !hub.stop.is_cancelled() {
            let busy: HashSet<_> = running.values().map(|job| job.thread.clone()).collect();
            let Some(job) = hub.ledger.next(&busy) else { break };
            let begun = Running { job_id: job.id.clone(), thread: job.thread() };
            running.insert(tasks.spawn(steps::carry_out(hub.clone(), job)).id(), begun);
        }
        let ended = tokio::select! {
            Some(ended) = tasks.join_next_with_id() => ended,
            () = hub.has_new_job.notified() => continue,
            () = hub.stop.cancelled(), if running.is_empty() => return,
        };
        let (task, outcome) = ended.unwrap_or_else(|panic| (panic.id(), Some(panic.to_string())));
        if let (Some(Running { job_id, thread }), Some(outcome)) = (running.remove(&task), outcome)
        {
            hub.log.say(format!("{thread}: {outcome}"));
            if let Err(error) = hub.ledger.remove(&job_id) {
                hub.log.say(format!("{thread}: the job's end cannot be saved: {error}"));
            }
        }
    }
}
