//! Sending finished spans to Langfuse over OTLP/JSON, from a thread of its own.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock};
use std::thread;
use std::time::Duration;

use muster_files::lock;
use muster_net::{http_client, root_cause};
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::observation::attribute;
use crate::{Cancel, Host};

const DEFAULT_BASE: &str = "https://cloud.langfuse.com";
const QUEUE: usize = 1024;
const MOST_SPANS_A_REQUEST: usize = 128;
const FLUSH_EVERY: Duration = Duration::from_secs(2);
const REQUEST_LIMIT: Duration = Duration::from_secs(10);
const EXIT_LIMIT: Duration = Duration::from_secs(5);

pub struct Exporter {
    destination: Arc<Destination>,
    /// Started by the first span that ends, which is after the first request to the model.
    running: Mutex<Option<Running>>,
}

struct Running {
    queue: mpsc::Sender<Value>,
    hurry: Cancel,
    ended: oneshot::Receiver<()>,
}

struct Destination {
    url: String,
    public_key: String,
    secret_key: String,
    first_loss: OnceLock<String>,
}

impl Exporter {
    /// Only the process's own variables count, so that no project can redirect the traces.
    pub fn of(host: &Host) -> Option<Self> {
        let base = host.variable("LANGFUSE_BASE_URL").or(host.variable("LANGFUSE_HOST"));
        let base = base.unwrap_or(DEFAULT_BASE).trim_end_matches('/');
        let destination = Destination {
            url: format!("{base}/api/public/otel/v1/traces"),
            public_key: host.variable("LANGFUSE_PUBLIC_KEY")?.to_owned(),
            secret_key: host.variable("LANGFUSE_SECRET_KEY")?.to_owned(),
            first_loss: OnceLock::new(),
        };
        Some(Self { destination: destination.into(), running: Mutex::new(None) })
    }

    pub fn send(&self, span: Value) {
        if self.running().get_or_insert_with(|| self.start()).queue.try_send(span).is_err() {
            self.destination.lose("spans came faster than they could be sent".into());
        }
    }

    /// Gives why spans were lost, if any were.
    pub async fn close(&self) -> Option<String> {
        let Running { queue, hurry, ended } = self.running().take()?;
        drop(queue);
        hurry.cancel();
        if timeout(EXIT_LIMIT, ended).await.is_err() {
            self.destination.lose(format!("{} did not answer in time", self.destination.url));
        }
        self.destination.first_loss.get().cloned()
    }

    fn running(&self) -> MutexGuard<'_, Option<Running>> {
        lock(&self.running)
    }

    fn start(&self) -> Running {
        let ((queue, spans), (end, ended)) = (mpsc::channel(QUEUE), oneshot::channel());
        let (destination, hurry) = (self.destination.clone(), Cancel::new());
        let running = Running { queue, hurry: hurry.clone(), ended };
        let started = thread::Builder::new().name("langfuse".into()).spawn(move || {
            match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime.block_on(destination.serve(spans, &hurry)),
                Err(error) => destination.lose(error.to_string()),
            }
            end.send(()).ok();
        });
        if let Err(error) = started {
            self.destination.lose(error.to_string());
        }
        running
    }
}

impl Destination {
    async fn serve(&self, mut spans: mpsc::Receiver<Value>, hurry: &Cancel) {
        let client = match http_client(&self.url).timeout(REQUEST_LIMIT).build() {
            Ok(client) => client,
            Err(error) => return self.lose(error.to_string()),
        };
        while let Some(first) = spans.recv().await {
            if spans.len() < MOST_SPANS_A_REQUEST {
                timeout(FLUSH_EVERY, hurry.cancelled()).await.ok();
            }
            let more = std::iter::from_fn(|| spans.try_recv().ok());
            let batch = [first].into_iter().chain(more).take(MOST_SPANS_A_REQUEST).collect();
            // A second try could deliver a span twice, which Langfuse would count twice.
            if let Err(cause) = self.post(&client, batch).await {
                self.lose(format!("{} {cause}", self.url));
            }
        }
    }

    async fn post(&self, client: &reqwest::Client, spans: Vec<Value>) -> Result<(), String> {
        let body = json!({"resourceSpans": [{
            "resource": {"attributes": [attribute("service.name", "muster")]},
            "scopeSpans": [{
                "scope": {"name": "muster-agent", "version": env!("CARGO_PKG_VERSION")},
                "spans": spans,
            }],
        }]});
        let request = (client.post(&self.url).json(&body))
            .basic_auth(&self.public_key, Some(&self.secret_key))
            .header("x-langfuse-ingestion-version", "4");
        match request.send().await {
            Ok(response) if response.status().is_success() => Ok(()),
            Ok(response) => Err(format!("answered {}", response.status())),
            Err(error) => Err(format!("cannot be reached ({})", root_cause(&error))),
        }
    }

    fn lose(&self, cause: String) {
        self.first_loss.set(cause).ok();
    }
}
