//! The model clients, and the scripted server that stands in for the real ones.

mod anthropic;
mod catalog;
mod chat;
mod failures;
mod real_model;
mod strictness;

use std::time::Duration;

use muster_agent::Cancel;
use muster_agent::model::{
    Block, Client, Endpoint, Key, Limits, Message, ModelError, Progress, Provider, Reply, Request,
    ToolDefinition,
};
use muster_scripted_model::{ScriptedModel, Turn};
use serde_json::{Map, Value, json};

const PROVIDERS: [Provider; 2] = [Provider::Anthropic, Provider::OpenAi];

fn endpoint(provider: Provider, url: &str, key: &str) -> Endpoint {
    let key = Key { value: key.into(), is_bearer: false, source: "TEST_KEY".into() };
    let timeout = Duration::from_secs(600);
    Endpoint { provider, base_url: url.into(), key: Some(key), api_version: None, timeout }
}

fn limits() -> Limits {
    Limits { first_backoff: Duration::from_millis(1), ..Limits::default() }
}

fn client(provider: Provider, model: &ScriptedModel) -> Client {
    Client::new(endpoint(provider, &model.url(), ScriptedModel::KEY)).unwrap().with_limits(limits())
}

/// A request that owns its parts, and what was heard while it was last answered.
struct Talk {
    tools: Vec<ToolDefinition>,
    messages: Vec<Message>,
    extra: Map<String, Value>,
    text: Vec<String>,
    thinking: String,
    waits: Vec<Duration>,
}

impl Talk {
    fn new(prompt: &str) -> Self {
        let input_schema = json!({"type": "object", "properties": {"path": {"type": "string"}}});
        let tool =
            ToolDefinition { name: "read".into(), description: "Reads".into(), input_schema };
        Self {
            tools: vec![tool],
            messages: vec![Message::user(prompt)],
            extra: Map::new(),
            text: Vec::new(),
            thinking: String::new(),
            waits: Vec::new(),
        }
    }

    fn request(&self) -> Request<'_> {
        let Self { tools, messages, extra, .. } = self;
        Request { model: "m", system: "Be brief.", tools, messages, max_tokens: 64, extra }
    }

    async fn ask(&mut self, client: &Client) -> Result<Reply, ModelError> {
        let (mut text, mut thinking, mut waits) = (Vec::new(), String::new(), Vec::new());
        let mut hear = |progress: Progress<'_>| match progress {
            Progress::Text(piece) => text.push(piece.to_owned()),
            Progress::Thinking(piece) => thinking.push_str(piece),
            Progress::Retry { attempt, max_attempts, wait, .. } => {
                waits.push(wait);
                assert_eq!((attempt as usize, max_attempts), (waits.len(), 6));
            }
        };
        let reply = sendable(client.reply(&self.request(), &Cancel::new(), &mut hear)).await;
        (self.text, self.thinking, self.waits) = (text, thinking, waits);
        reply
    }

    /// Appends the reply, and a result for each of its calls.
    fn answer(&mut self, reply: &Reply, content: &str, is_error: bool) {
        let result = |(id, _, _): (&str, _, _)| Block::ToolResult {
            tool_use_id: id.to_owned(),
            content: content.to_owned(),
            is_error,
        };
        let results = calls(reply).into_iter().map(result).collect();
        self.messages
            .extend([Message::assistant(reply.content.clone()), Message::results(results)]);
    }
}

fn sendable<T: Send>(future: T) -> T {
    future
}

/// Each call's id, name and input.
fn calls(reply: &Reply) -> Vec<(&str, &str, &Value)> {
    let calls = reply.content.iter().filter_map(|block| match block {
        Block::ToolUse { id, name, input, .. } => Some((id.as_str(), name.as_str(), input)),
        _ => None,
    });
    calls.collect()
}

/// What comes of a server that gives this answer to every attempt.
async fn outcome(provider: Provider, turn: Turn) -> Result<Reply, ModelError> {
    let model = ScriptedModel::answering(move |_| turn.clone());
    Talk::new("Hi").ask(&client(provider, &model)).await
}

/// A stream of these events, without names.
fn stream(events: Value) -> Turn {
    let events = events.as_array().unwrap().iter();
    Turn::events(events.map(|event| format!("data: {event}\n\n")).collect::<String>())
}
