//! A session's hold on the cloud: it clears up after crashed sessions, and at its end after itself.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use muster_files::lock;
use muster_remote::unikraft::{Cloud, Deletion, Setup};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::{Context, tools};
use crate::tools::Registry;
use crate::{Host, Keys};

const START_SECONDS: u32 = 60;
const CLOSING_PATIENCE: Duration = Duration::from_secs(20);
const ADVICE: &str = "It may still cost money: see `muster instances`.";

/// Without UKC_TOKEN it holds nothing.
#[derive(Default)]
pub(crate) struct Lease {
    cloud: Option<Arc<Cloud>>,
    /// Gives the warnings of the clearing up at the start.
    clearing: Mutex<Option<oneshot::Receiver<Vec<String>>>>,
}

/// `None` without a home folder, where no record could be kept.
pub fn cloud_of(host: &Host) -> Option<Cloud> {
    let seconds = host.own_variable("INSTANCE_START_SECS").and_then(|(_, it)| it.parse().ok());
    let setup = Setup {
        token: host.variable("UKC_TOKEN").map(String::from),
        metro: host.variable("UKC_METRO").unwrap_or("fra").into(),
        start_time: Duration::from_secs(seconds.unwrap_or(START_SECONDS).into()),
        keeps: keeps(host),
        clock: host.clock.clone(),
    };
    Some(Cloud::new(host.home.as_ref()?, setup))
}

fn keeps(host: &Host) -> bool {
    host.switch("KEEP_INSTANCES")
}

impl Lease {
    /// Adds the tools. The clearing up is on a thread, so the start waits for no network.
    pub fn open(host: &Host, registry: &mut Registry) -> Self {
        let Some(cloud) = host.variable("UKC_TOKEN").and_then(|_| cloud_of(host)).map(Arc::new)
        else {
            return Self::default();
        };
        let default_image = host.variable("UKC_DEFAULT_AGENT_IMAGE").map(String::from);
        let context = Context { cloud: cloud.clone(), default_image, keeps: keeps(host) };
        registry.extend(tools(&Arc::new(context)));
        let clearing = cloud.has_records().then(|| clear_up(cloud.clone()));
        Self { cloud: Some(cloud), clearing: clearing.into() }
    }

    /// Adds those of the instances that were there before, in case the agent reads the records.
    pub fn with_tokens(&self, keys: Keys) -> Keys {
        let records = self.cloud.iter().flat_map(|cloud| cloud.records().unwrap_or_default());
        records.fold(keys, |keys, record| keys.and(Some(&record.token)))
    }

    /// Gives warnings.
    pub async fn close(&self) -> Vec<String> {
        let Some(cloud) = &self.cloud else { return Vec::new() };
        let clearing = lock(&self.clearing).take();
        let closing = async {
            let mut all = warnings(cloud.delete_own().await);
            if let Some(clearing) = clearing {
                all.extend(clearing.await.unwrap_or_default());
            }
            all
        };
        let late = |_| vec![format!("Unikraft Cloud did not confirm a deletion in time. {ADVICE}")];
        timeout(CLOSING_PATIENCE, closing).await.unwrap_or_else(late)
    }
}

fn clear_up(cloud: Arc<Cloud>) -> oneshot::Receiver<Vec<String>> {
    let (sender, cleared) = oneshot::channel();
    thread::spawn(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| error.to_string());
        sender.send(warnings(runtime.and_then(|it| it.block_on(cloud.delete_left_behind()))))
    });
    cleared
}

fn warnings(deletions: Result<Vec<Deletion>, String>) -> Vec<String> {
    match deletions {
        Ok(all) => {
            let failed = all.iter().filter(|deletion| deletion.outcome.is_err());
            failed.map(|deletion| format!("{deletion} {ADVICE}")).collect()
        }
        Err(cause) => vec![cause],
    }
}
