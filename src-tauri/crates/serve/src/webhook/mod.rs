//! The agent on GitHub: a mention in a comment starts a run, whose answer is posted.

mod agent;
mod checkout;
mod clones;
mod comment;
mod delivery;
mod git;
mod github;
mod job;
mod ledger;
mod log;
pub(crate) mod mention;
mod prompt;
mod queue;
mod routes;
mod setup;
mod steps;
mod work;

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use muster_agent::{Cancel, Failure, FailureKind};
use muster_app::App;
use tokio::sync::{Notify, Semaphore};

use crate::http::Server;

/// There is no `Debug`, because of the secret.
pub struct Options {
    pub host: IpAddr,
    pub port: u16,
    /// `None` takes it from the environment.
    pub secret: Option<String>,
    pub work_dir: PathBuf,
    /// `None` takes it from the environment or the settings.
    pub api_url: Option<String>,
    /// Counts the running jobs too.
    pub max_jobs: usize,
    pub job_time: Duration,
    pub comment_spacing: Duration,
    pub announces_json: bool,
}

/// What the routes and the jobs share.
struct Hub {
    app: App,
    credentials: setup::Credentials,
    /// Muster's own, inside the work folder.
    folder: PathBuf,
    job_time: Duration,
    ledger: ledger::Ledger,
    github: github::GitHub,
    git: git::Git,
    clones: clones::Clones,
    log: log::Log,
    has_new_job: Notify,
    body_mebibytes: Semaphore,
    stop: Cancel,
}

impl Hub {
    fn now(&self) -> Timestamp {
        (self.app.surroundings().clock)()
    }
}

/// Serves until `stop`, on a runtime with several threads. Unfinished jobs wait for the next start.
pub async fn serve(app: App, options: Options, stop: Cancel) -> Result<(), Failure> {
    let hub = Arc::new(setup::open(app, &options, stop)?);
    let server = Server::bind(options.host, options.port).await;
    let server = server.map_err(|error| FailureKind::Task.because(error.to_string()))?;
    server.announce(options.announces_json);
    agent::problems(&hub).iter().for_each(|problem| hub.log.say(format!("warning: {problem}")));
    tokio::join!(server.serve(routes::all(hub.clone()), &hub.stop), queue::work_off(&hub));
    hub.clones.wait_for_refreshes().await;
    hub.log.say(format!("Stopped. Jobs left for the next start: {}.", hub.ledger.count()));
    Ok(())
}
