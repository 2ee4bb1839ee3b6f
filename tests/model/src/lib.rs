//! A model server on loopback that follows a script, and rejects what the real APIs reject.
//!
//! It speaks Anthropic's Messages API, with counting, models and batches, and OpenAI's chat. A test
//! fails when the server is dropped if it rejected a request that the test did not expect.

mod batches;
mod chat;
mod gate;
mod http;
mod messages;
mod routes;
mod rules;
mod signatures;
mod subjects;
mod turn;

use std::collections::{BTreeMap, VecDeque};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Instant;

use serde_json::{Value, json};

pub use gate::Gate;
pub use http::receive_whole;
pub use turn::Turn;

#[derive(Clone, Debug)]
pub struct Received {
    pub method: String,
    /// With its query.
    pub path: String,
    /// By lower-case name.
    pub headers: BTreeMap<String, String>,
    /// Null if there is none, and a string if it is not JSON.
    pub body: Value,
    /// When its first line arrived.
    pub at: Instant,
    /// Of the answer.
    pub status: u16,
}

pub struct ScriptedModel {
    address: SocketAddr,
    shared: Arc<Shared>,
}

type Answerer = Box<dyn FnMut(&Value) -> Turn + Send>;

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    /// Apart from the state, so that a test may read the log while an answer is being computed.
    answerer: Mutex<Option<Answerer>>,
    is_stopped: AtomicBool,
}

#[derive(Default)]
struct State {
    script: VecDeque<Turn>,
    log: Vec<Received>,
    requests: Vec<Value>,
    rejections: Vec<String>,
    models: Vec<Value>,
    batches: Vec<batches::Batch>,
    results_origin: Option<String>,
    is_keyless: bool,
    unchecked_routes: Option<&'static [&'static str]>,
    /// The last reply stopped with `pause_turn`, so a request may end with it.
    is_paused: bool,
    /// Thinking blocks that the script gave whole. They are taken back as they are.
    unsigned: Vec<Value>,
    /// Numbers the replies.
    serial: u64,
}

impl ScriptedModel {
    pub const KEY: &str = "scripted-model-key-7f3a91";

    /// Each accepted request takes the next turn. One that finds none left is rejected.
    pub fn start(script: impl IntoIterator<Item = Turn>) -> Self {
        Self::listen("127.0.0.1:0", script)
    }

    /// On a chosen address.
    pub fn listen(address: &str, script: impl IntoIterator<Item = Turn>) -> Self {
        let listener = TcpListener::bind(address).expect("a free port on loopback");
        let address = listener.local_addr().expect("the listener's address");
        let model = Self { address, shared: Arc::default() };
        model.shared.state().script.extend(script);
        model.set_models([json!({"id": "scripted", "display_name": "Scripted"})]);
        let shared = Arc::clone(&model.shared);
        thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                if shared.is_stopped.load(Ordering::SeqCst) {
                    break;
                }
                let shared = Arc::clone(&shared);
                // A client that hangs up is no fault: that is how it cancels.
                thread::spawn(move || routes::serve(&socket, &shared).ok());
            }
        });
        model
    }

    /// Computes each turn from the request's body. Turns that are pushed come first.
    pub fn answering(answer: impl FnMut(&Value) -> Turn + Send + 'static) -> Self {
        let model = Self::start([]);
        model.answer_with(answer);
        model
    }

    pub fn answer_with(&self, answer: impl FnMut(&Value) -> Turn + Send + 'static) {
        *lock(&self.shared.answerer) = Some(Box::new(answer));
    }

    /// Without `/v1`.
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn push(&self, turn: Turn) {
        self.shared.state().script.push_back(turn);
    }

    /// Each is listed as given: `id`, and perhaps `display_name`, `max_input_tokens`, `max_tokens`.
    pub fn set_models(&self, models: impl IntoIterator<Item = Value>) {
        self.shared.state().models = models.into_iter().collect();
    }

    /// Asks for no key, as a local server does.
    pub fn allow_keyless(&self) {
        self.shared.state().is_keyless = true;
    }

    /// For other people's clients, whose requests are not ours to judge. A path with one of these
    /// endings takes a turn unchecked, and no other is found.
    pub fn accept_unchecked(&self, endings: &'static [&'static str]) {
        self.shared.state().unchecked_routes = Some(endings);
    }

    /// Says that batch results are at another server, as a gateway does.
    pub fn set_results_origin(&self, origin: &str) {
        self.shared.state().results_origin = Some(origin.to_owned());
    }

    /// The bodies of the requests for a reply that passed every check, in order.
    pub fn requests(&self) -> Vec<Value> {
        self.shared.state().requests.clone()
    }

    /// Every request, on any route.
    pub fn log(&self) -> Vec<Received> {
        self.shared.state().log.clone()
    }

    /// Takes the reasons for which requests were rejected. Scripted errors are not among them.
    pub fn rejections(&self) -> Vec<String> {
        std::mem::take(&mut self.shared.state().rejections)
    }
}

impl Drop for ScriptedModel {
    fn drop(&mut self) {
        self.shared.is_stopped.store(true, Ordering::SeqCst);
        // Wakes the listener, so that it sees the flag.
        let _ = TcpStream::connect(self.address);
        let rejections = self.rejections();
        if rejections.is_empty() {
            return;
        }
        let report = format!("the scripted model rejected requests: {rejections:#?}");
        // They are likely to be why the test is failing already.
        if thread::panicking() { eprintln!("{report}") } else { panic!("{report}") }
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
