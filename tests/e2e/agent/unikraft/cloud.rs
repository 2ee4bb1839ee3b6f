//! A stand-in for Unikraft Cloud, whose instances are real workers.

use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use muster_scripted_model::Received;
use muster_tests::{HttpStandIn, Process, Reply, Sandbox, wait_for};
use serde_json::{Value, json};

pub const TOKEN: &str = "cloud-93be1f60a7";
/// Any other image never answers.
pub const WORKER: &str = "ann/worker:latest";
pub const CRASHING: &str = "ann/crashing:latest";

pub struct Cloud {
    server: HttpStandIn,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    pub instances: Vec<Instance>,
    /// The body of each request to create one, and the records as they were on its arrival.
    pub creations: Vec<(Value, String)>,
    /// Each befalls the next request with its method.
    pub mishaps: Vec<(&'static str, Mishap)>,
    pub health_checks: usize,
    pub paging: Paging,
}

/// Where a page starts, given the instance that `from` names.
#[derive(Clone, Copy, Debug, Default)]
pub enum Paging {
    #[default]
    At,
    After,
    /// That instance has just been deleted.
    Nowhere,
}

pub struct Instance {
    pub shown: Value,
    _worker: Option<Process>,
}

pub enum Mishap {
    LostReply,
    LostRequest,
    /// HTTP and the reply both say success, and only the item does not.
    ItemFails,
    /// The instance is made, and then reported as failed.
    StartFails,
}

struct Machine {
    muster: Command,
    folder: PathBuf,
    records: PathBuf,
}

impl Cloud {
    pub fn start(sandbox: &Sandbox) -> Self {
        let machine = Machine {
            muster: sandbox.command(&sandbox.binaries().cli),
            folder: sandbox.path().to_owned(),
            records: records_path(sandbox),
        };
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        let server = HttpStandIn::start(move |request, _| {
            shared.lock().unwrap_or_else(PoisonError::into_inner).answer(request, &machine)
        });
        Self { server, state }
    }

    pub fn url(&self) -> String {
        self.server.url()
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn ids(&self) -> Vec<String> {
        let id = |instance: &Instance| instance.shown["uuid"].as_str().unwrap().to_owned();
        self.state().instances.iter().map(id).collect()
    }

    /// One that Muster did not make.
    pub fn add(&self, uuid: &str, name: &str) {
        let shown = json!({"status": "success", "uuid": uuid, "name": name, "state": "running"});
        self.state().instances.push(Instance { shown, _worker: None });
    }
}

impl Drop for Cloud {
    fn drop(&mut self) {
        self.state().instances.clear();
    }
}

pub fn records_path(sandbox: &Sandbox) -> PathBuf {
    sandbox.home().join(".drover-code/ukc-instances.json")
}

impl State {
    fn answer(&mut self, request: &Received, machine: &Machine) -> Option<Reply> {
        let (path, query) = request.path.split_once('?').unwrap_or((&request.path, ""));
        if path != "/v1/instances" {
            self.health_checks += 1;
            return Some(Reply::json(503, json!("Nothing listens")));
        }
        // A second account, which has no instances.
        let (ours, other) = (format!("Bearer {TOKEN}"), format!("Bearer other-{TOKEN}"));
        match request.headers.get("authorization") {
            Some(given) if *given == ours => {}
            Some(given) if *given == other && request.method == "GET" => {
                return Some(listing(vec![]));
            }
            Some(given) if *given == other => return Some(failure("error", "No such instance")),
            _ => return Some(Reply::json(401, json!({"status": "error", "message": "Bad token"}))),
        }
        let mishap = self.mishaps.iter().position(|(method, _)| *method == request.method);
        let mishap = mishap.map(|at| self.mishaps.remove(at).1);
        let reply = match (request.method.as_str(), &mishap) {
            (_, Some(Mishap::LostRequest)) => return None,
            (_, Some(Mishap::ItemFails)) => failure("success", &format!("No: {}", request.body)),
            ("POST", _) => self.create(request, machine),
            ("DELETE", _) => {
                let is_it = |instance: &Instance| instance.shown["uuid"] == request.body[0]["uuid"];
                match self.instances.iter().position(is_it) {
                    Some(at) => listing(vec![self.instances.remove(at).shown]),
                    None => failure("error", "No such instance"),
                }
            }
            _ => self.list(query),
        };
        match mishap {
            Some(Mishap::LostReply) => None,
            Some(Mishap::StartFails) => Some(failure("partial_success", "Out of memory")),
            _ => Some(reply),
        }
    }

    fn create(&mut self, request: &Received, machine: &Machine) -> Reply {
        let body = &request.body;
        let records = std::fs::read_to_string(&machine.records).unwrap_or_default();
        self.creations.push((body.clone(), records));
        let uuid = format!("uuid-{}", self.creations.len());
        let worker = (body["image"] == WORKER).then(|| machine.boot(&uuid, body));
        let host = worker.as_ref().map_or(request.headers["host"].clone(), |worker| {
            wait_for("the worker's address", || {
                Some(worker.stdout().split_once("http://")?.1.strip_suffix('\n')?.to_owned())
            })
        });
        let shown = json!({
            "status": "success", "uuid": uuid, "name": body["name"], "env": body["env"],
            "state": if body["image"] == CRASHING { "stopped" } else { "running" },
            "service_group": {"domains": [{"fqdn": host}]},
        });
        self.instances.push(Instance { shown: shown.clone(), _worker: worker });
        listing(vec![shown])
    }

    fn list(&self, query: &str) -> Reply {
        let pairs = || query.split('&').filter_map(|pair| pair.split_once('='));
        let given = |name| pairs().find(|(key, _)| *key == name).map(|(_, value)| value);
        let filter = pairs().find(|(key, _)| ["uuid", "name"].contains(key));
        let mut shown: Vec<_> = self.instances.iter().map(|it| it.shown.clone()).collect();
        shown.retain(|instance| filter.is_none_or(|(key, value)| instance[key] == value));
        if let Some(from) = given("from") {
            let at = shown.iter().position(|instance| instance["uuid"] == from);
            shown = match (self.paging, at) {
                (Paging::At, Some(at)) => shown.split_off(at),
                (Paging::After, Some(at)) => shown.split_off(at + 1),
                _ => Vec::new(),
            };
        }
        shown.truncate(given("count").map_or(100, |count| count.parse().unwrap()));
        match shown.is_empty() && filter.is_some() {
            true => failure("error", "No such instance"),
            false => listing(shown),
        }
    }
}

impl Machine {
    fn boot(&self, uuid: &str, request: &Value) -> Process {
        let mut worker = Command::new(self.muster.get_program());
        worker.env_clear().envs(self.muster.get_envs().filter_map(|(name, it)| Some((name, it?))));
        worker.env("AGENT_TOKEN", request["env"]["AGENT_TOKEN"].as_str().unwrap());
        worker.args(["worker", "--port", "0", "--work-dir"]).arg(self.folder.join(uuid));
        Process::start(worker.current_dir(&self.folder))
    }
}

fn listing(instances: Vec<Value>) -> Reply {
    Reply::json(
        200,
        json!({"status": "success", "data": {"instances": instances}, "op_time_us": 9}),
    )
}

fn failure(status: &str, message: &str) -> Reply {
    let item = json!({"status": "error", "message": message});
    Reply::json(200, json!({"status": status, "data": {"instances": [item]}, "op_time_us": 9}))
}
