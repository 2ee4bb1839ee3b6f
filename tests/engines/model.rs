//! A model on loopback that gives scripted replies, and keeps what it was asked.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use muster_scripted_model::ScriptedModel;
use serde_json::{Value, json};

use crate::replies;

#[derive(Clone)]
pub enum Reply {
    Call(&'static str, Value),
    Text(String),
    /// HTTP 400, from now on.
    Error,
}

#[derive(Default)]
struct State {
    script: VecDeque<Reply>,
    requests: Vec<Value>,
}

pub struct Model {
    pub url: String,
    state: Arc<Mutex<State>>,
    _server: ScriptedModel,
}

impl Model {
    pub fn start() -> Self {
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        let server = ScriptedModel::answering(move |request| {
            let mut state = shared.lock().unwrap();
            state.requests.push(request.clone());
            replies::turn(&state.next(request), request)
        });
        server.accept_unchecked(replies::ROUTES);
        Self { url: server.url(), state, _server: server }
    }

    /// Forgets earlier requests. When the replies run out, it says "Done."
    pub fn script(&self, replies: impl IntoIterator<Item = Reply>) {
        let script = replies.into_iter().collect();
        *self.state.lock().unwrap() = State { script, requests: Vec::new() };
    }

    /// Whether a string in some request holds `text`.
    pub fn has_seen(&self, text: &str) -> bool {
        let quoted = json!(text).to_string();
        let escaped = &quoted[1..quoted.len() - 1];
        self.state.lock().unwrap().requests.iter().any(|it| it.to_string().contains(escaped))
    }
}

impl State {
    /// Engines also ask for titles and summaries, without tools. Those must not use up a call.
    fn next(&mut self, request: &Value) -> Reply {
        let has_tools = request["tools"].as_array().is_some_and(|tools| !tools.is_empty());
        match self.script.front() {
            Some(Reply::Error) => Reply::Error,
            Some(Reply::Call(..)) if !has_tools => Reply::Text("Done.".into()),
            Some(_) => self.script.pop_front().unwrap(),
            // Cline asks again and again until it gets this.
            None if request["tools"].to_string().contains("\"submit_and_exit\"") => {
                let input = json!({"summary": "Done. The work is finished.", "verified": true});
                Reply::Call("submit_and_exit", input)
            }
            None => Reply::Text("Done.".into()),
        }
    }
}
