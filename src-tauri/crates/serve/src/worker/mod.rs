//! `muster worker`: one workspace, and commands that run in it, for whoever holds the token.

mod events;
mod exec;
mod folder;
mod job;
mod log;
mod transfer;
mod turns;

use std::collections::HashMap;
use std::env::{join_paths, split_paths};
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};

use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use folder::WorkDir;
use muster_files::lock;
use muster_process::Environment;
use muster_remote::wire::Status;
use tokio::sync::{RwLock, Semaphore};
use turns::{Turns, claim_of};

use crate::http::{self, Refusal, Server};

const TOKEN_VARIABLE: &str = "AGENT_TOKEN";
const DEFAULT_PORT: u16 = 8080;
const DEFAULT_PATH: &str = "/usr/local/bin:/usr/bin:/bin";
const TRANSFERS_AT_ONCE: usize = 4;

/// Flags, which outrank the variables.
pub struct Flags {
    pub host: Option<IpAddr>,
    pub port: Option<u16>,
    /// Without one, a temporary folder that goes when the worker does.
    pub work_dir: Option<PathBuf>,
    pub announces_json: bool,
}

pub struct Options {
    token: String,
    pub address: SocketAddr,
    flags: Flags,
    environment: Environment,
}

struct Worker {
    token: String,
    folder: WorkDir,
    environment: Environment,
    turns: Mutex<Turns>,
    /// Held to write while the workspace is swapped, and to read while it is packed.
    files: RwLock<()>,
    transfers: Semaphore,
}

impl Options {
    /// The error is a sentence on what to set.
    pub fn new(flags: Flags, variables: &HashMap<String, String>) -> Result<Self, String> {
        let variable = |name| variables.get(name).map(|it| it.trim()).filter(|it| !it.is_empty());
        let token = variable(TOKEN_VARIABLE).ok_or(
            "AGENT_TOKEN is not set. Whoever holds it can run commands here, so make it long and random.",
        )?;
        let token =
            muster_remote::check_token(token).map_err(|error| format!("AGENT_TOKEN: {error}"))?;
        let (host, port) =
            variable("AGENT_ADDR").map(parse_address).transpose()?.unwrap_or_default();
        let port = match (flags.port.or(port), variable("PORT")) {
            (Some(port), _) => port,
            (None, None) => DEFAULT_PORT,
            (None, Some(text)) => text
                .parse()
                .map_err(|_| format!("PORT is {text:?}, not a number from 0 to 65535."))?,
        };
        Ok(Self {
            token: token.to_owned(),
            address: SocketAddr::new(
                flags.host.or(host).unwrap_or(Ipv4Addr::LOCALHOST.into()),
                port,
            ),
            flags,
            environment: Environment::inherited(variables),
        })
    }
}

/// `HOST`, `HOST:PORT`, or `:PORT` for every interface.
fn parse_address(text: &str) -> Result<(Option<IpAddr>, Option<u16>), String> {
    let spelled = match text.strip_prefix(':').filter(|port| !port.contains(':')) {
        Some(port) => format!("0.0.0.0:{port}"),
        None => text.replacen("localhost", "127.0.0.1", 1),
    };
    let with_port = spelled.parse().map(|it: SocketAddr| (Some(it.ip()), Some(it.port())));
    let parsed =
        with_port.or_else(|_| spelled.trim_matches(['[', ']']).parse().map(|ip| (Some(ip), None)));
    parsed.map_err(|_| format!("AGENT_ADDR is {text:?}, not an address such as 0.0.0.0:8080."))
}

/// Serves until a signal, and then ends every job. Call it while this is the only thread.
pub fn serve(Options { token, address, flags, mut environment }: Options) -> io::Result<()> {
    muster_process::hide_variable(TOKEN_VARIABLE);
    let folder = WorkDir::open(flags.work_dir.as_deref())?;
    prepare(&mut environment, &folder);
    let worker = Arc::new(Worker {
        turns: Mutex::new(Turns::new(folder.last_upload())),
        token,
        folder,
        environment,
        files: RwLock::default(),
        transfers: Semaphore::new(TRANSFERS_AT_ONCE),
    });
    let stop = http::stop_on_signals()?;
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build()?;
    runtime.block_on(async {
        let server = Server::bind(address.ip(), address.port()).await?;
        server.announce(flags.announces_json);
        let end_jobs = async {
            stop.cancelled().await;
            let jobs = worker.turns().close();
            for job in jobs {
                job.ended().await;
            }
        };
        tokio::join!(server.serve(routes(worker.clone()), &stop), end_jobs);
        Ok(())
    })
}

fn prepare(environment: &mut Environment, folder: &WorkDir) {
    let own = std::env::current_exe().ok().and_then(|path| Some(path.parent()?.to_owned()));
    let folders = split_paths(environment.get("PATH").unwrap_or(DEFAULT_PATH)).chain(own);
    if let Ok(path) = join_paths(folders) {
        environment.set("PATH", &path.to_string_lossy());
    }
    // An upload has no repository, and git must not act on one that happens to lie above it.
    environment.set("GIT_CEILING_DIRECTORIES", &folder.root().to_string_lossy());
}

fn routes(worker: Arc<Worker>) -> Router {
    Router::new()
        .route("/health", get(async || "ok"))
        .route("/status", get(status))
        .route("/workspace/upload", post(transfer::upload))
        .route("/workspace/download", get(transfer::download))
        .route("/workspace/changes", get(transfer::changes))
        .route("/workspace/claim", delete(transfer::release))
        .route("/exec", post(exec::start))
        .route("/exec/{id}", get(events::follow).delete(exec::cancel))
        .route("/exec/{id}/input", post(exec::input))
        .layer(middleware::from_fn_with_state(worker.clone(), admit))
        .with_state(worker)
}

async fn admit(State(worker): State<Arc<Worker>>, request: Request, next: Next) -> Response {
    let offered = request.headers().get(header::AUTHORIZATION).and_then(|it| it.to_str().ok());
    let offered = offered.and_then(|it| it.split_once(' '));
    let message = match offered.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) {
        Some((_, token))
            if http::is_same_secret(token.trim().as_bytes(), worker.token.as_bytes()) =>
        {
            return next.run(request).await;
        }
        Some(_) => "The token is wrong.",
        None => "A bearer token is needed, in the Authorization header.",
    };
    let refusal = Refusal::new(StatusCode::UNAUTHORIZED, "unauthorized", message);
    ([(header::WWW_AUTHENTICATE, "Bearer")], refusal).into_response()
}

async fn status(State(worker): State<Arc<Worker>>, headers: HeaderMap) -> Json<Status> {
    let turns = worker.turns();
    Json(Status {
        version: env!("CARGO_PKG_VERSION").into(),
        workspace: worker.folder.workspace().to_string_lossy().into_owned(),
        running: turns.running().map(|job| job.id.clone()).collect(),
        busy: turns.may_replace(claim_of(&headers).as_deref()).err().map(|refusal| refusal.message),
    })
}

impl Worker {
    fn turns(&self) -> MutexGuard<'_, Turns> {
        lock(&self.turns)
    }
}

fn bad_request(message: impl Into<String>) -> Refusal {
    Refusal::new(StatusCode::BAD_REQUEST, "bad_request", message)
}

fn failed(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "io", format!("The worker failed: {cause}"))
}

/// Goes on to its end though the client leaves, so nothing is left half done.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(failed)?
}
