//! The thread that has sessions summarised and stores the results.

use std::sync::Arc;
use std::time::Duration;
use std::{io, thread};

use jiff::Timestamp;
use muster_secrets::Keys;
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::Problems;
use super::backlog::{Backlog, Claim, Waiting};
use super::entry::Entry;
use super::store::Store;
use super::summary::Session;
use crate::Cancel;
use crate::model::{Client, Endpoint, ErrorKind, ModelError};

const QUEUE: usize = 8;
const PATIENCE: Duration = Duration::from_secs(60);
/// The API has no other way to tell that a batch has ended.
const BATCH_POLL: Duration = Duration::from_secs(300);
const NOT_FOUND: u16 = 404;
const KEPT: &str = "The next session will try again.";

pub struct Worker {
    queue: mpsc::Sender<Claim>,
    ended: oneshot::Receiver<()>,
}

#[derive(Clone)]
pub struct Dreamer {
    pub store: Store,
    pub backlog: Backlog,
    pub uses_batches: bool,
    pub endpoint: Endpoint,
    pub keys: Keys,
    pub clock: Arc<dyn Fn() -> Timestamp + Send + Sync>,
    pub problems: Problems,
}

impl Worker {
    /// It has a runtime and connections of its own, so it goes on while the agent's are idle.
    pub fn start(dreamer: Dreamer) -> io::Result<Self> {
        let ((queue, sessions), (end, ended)) = (mpsc::channel(QUEUE), oneshot::channel());
        thread::Builder::new().name("memory".into()).spawn(move || {
            match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime.block_on(dreamer.work(sessions)),
                Err(error) => dreamer.report(Err(error.to_string())),
            }
            end.send(()).ok();
        })?;
        Ok(Self { queue, ended })
    }

    pub fn offer(&self, session: Session, dreamer: &Dreamer) {
        let Ok(place) = self.queue.try_reserve() else { return };
        let base_url = dreamer.endpoint.base_url.clone();
        let added = dreamer.backlog.add(Waiting { session, base_url, batch_id: None });
        let unwritable = |error| format!("Muster's data folder cannot be written to: {error}");
        dreamer.report(added.map(|claim| place.send(claim)).map_err(unwritable));
    }

    pub async fn drain(self) {
        drop(self.queue);
        self.ended.await.ok();
    }
}

impl Dreamer {
    async fn work(&self, mut offered: mpsc::Receiver<Claim>) {
        let client = match Client::new(self.endpoint.clone()) {
            Ok(client) => client,
            Err(error) => return self.report(Err(error.to_string())),
        };
        self.catch_up(&client).await;
        loop {
            let next = match self.backlog.records().is_empty() {
                true => Ok(offered.recv().await),
                false => timeout(BATCH_POLL, offered.recv()).await,
            };
            match next {
                Ok(Some(claim)) => self.report(self.remember(&client, claim).await),
                Ok(None) => return,
                Err(_) => self.catch_up(&client).await,
            }
        }
    }

    /// Takes up what earlier processes left.
    async fn catch_up(&self, client: &Client) {
        for record in self.backlog.records() {
            let outcome = match Claim::of(&record) {
                Ok(Some(claim)) if claim.waiting.base_url == self.endpoint.base_url => {
                    match claim.waiting.batch_id.clone() {
                        Some(batch_id) => self.collect(client, claim, &batch_id).await,
                        None => self.remember(client, claim).await,
                    }
                }
                Ok(_) => Ok(()),
                Err(error) => Err(format!("{} cannot be read: {error}", record.display())),
            };
            self.report(outcome);
        }
    }

    async fn remember(&self, client: &Client, claim: Claim) -> Result<(), String> {
        if self.uses_batches {
            let session = &claim.waiting.session;
            let created =
                patiently(client.create_batch(&[(session.entry_id.clone(), session.request())]))
                    .await;
            match created {
                Ok(id) => {
                    let noted = self.backlog.note_batch(claim, id);
                    return noted
                        .map_err(|error| format!("its batch's id cannot be kept: {error}"));
                }
                Err(error) => self.problems.add(format!("Memory did without a batch: {error}")),
            }
        }
        self.summarise(client, claim).await
    }

    async fn collect(&self, client: &Client, claim: Claim, batch_id: &str) -> Result<(), String> {
        let results = match patiently(client.batch_results(batch_id)).await {
            Ok(None) => return Ok(()),
            Ok(Some(results)) => results,
            Err(error) if error.status == Some(NOT_FOUND) => Vec::new(),
            Err(error) => return Err(format!("{error} {KEPT}")),
        };
        let session = &claim.waiting.session;
        let ours = results.into_iter().find(|(id, _)| *id == session.entry_id);
        match ours.and_then(|(_, reply)| session.entry(&reply.ok()?, &self.keys).ok()) {
            Some(entry) => self.save(&entry, claim),
            None => self.summarise(client, claim).await,
        }
    }

    /// A session whose summary fails is given up, or it would be paid for at every start.
    async fn summarise(&self, client: &Client, claim: Claim) -> Result<(), String> {
        let session = &claim.waiting.session;
        let reply = patiently(client.complete(&session.request(), &Cancel::new())).await;
        match reply
            .map_err(|error| error.message)
            .and_then(|reply| session.entry(&reply, &self.keys))
        {
            Ok(entry) => self.save(&entry, claim),
            Err(cause) => {
                claim.settle();
                Err(cause)
            }
        }
    }

    fn save(&self, entry: &Entry, claim: Claim) -> Result<(), String> {
        self.store.save(entry, (self.clock)()).map_err(|cause| format!("{cause}. {KEPT}"))?;
        claim.settle();
        Ok(())
    }

    fn report(&self, outcome: Result<(), String>) {
        if let Err(cause) = outcome {
            self.problems.add(format!("A session was not saved to memory: {cause}"));
        }
    }
}

async fn patiently<T>(
    request: impl Future<Output = Result<T, ModelError>>,
) -> Result<T, ModelError> {
    let late = || format!("The model did not answer within {} s.", PATIENCE.as_secs());
    let answer = timeout(PATIENCE, request).await;
    answer.unwrap_or_else(|_| Err(ModelError::new(ErrorKind::Rejected, late())))
}
