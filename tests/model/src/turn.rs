//! One step of a script. The same turn can be played in either API, streamed or whole.

use serde_json::{Value, json};

use crate::Gate;

#[derive(Clone, Debug, Default)]
pub struct Turn {
    pub(crate) kind: Kind,
    pub(crate) parts: Vec<Part>,
    stop: Option<String>,
    pub(crate) explanation: Option<String>,
    pub(crate) usage: Option<(u64, u64)>,
    pub(crate) cached_tokens: u64,
    pub(crate) ending: Ending,
    pub(crate) gate: Option<Gate>,
    pub(crate) headers: Vec<(String, String)>,
    pub(crate) is_unstreamed: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) enum Kind {
    #[default]
    Reply,
    Error {
        status: u16,
        kind: String,
    },
    Raw {
        status: u16,
        content_type: String,
        body: String,
    },
}

#[derive(Clone, Debug)]
pub(crate) enum Part {
    Text(Vec<String>),
    Thinking(String),
    RedactedThinking,
    /// An id that is not given is made up when the turn is played.
    Call {
        id: Option<String>,
        name: String,
        input: String,
    },
    Block(Value),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Ending {
    #[default]
    Whole,
    CutOff,
    Disconnected,
    Error(String),
}

impl Turn {
    /// A reply with no content.
    pub fn empty() -> Self {
        Self::default()
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::pieces([text])
    }

    /// One text, streamed in these fragments.
    pub fn pieces(pieces: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::empty().and(Part::Text(pieces.into_iter().map(Into::into).collect()))
    }

    pub fn call(name: &str, input: Value) -> Self {
        Self::empty().and_call(name, input)
    }

    /// With input that need not be JSON.
    pub fn raw_call(name: &str, input: &str) -> Self {
        Self::empty().and_raw_call(name, input)
    }

    /// Any block, sent whole. Chat has no place for it.
    pub fn block(block: Value) -> Self {
        Self::empty().and_block(block)
    }

    /// An HTTP error in the API's own shape.
    pub fn error(status: u16, kind: &str) -> Self {
        Self { kind: Kind::Error { status, kind: kind.to_owned() }, ..Self::default() }
    }

    /// A stream, byte for byte.
    pub fn events(stream: impl Into<String>) -> Self {
        Self::raw(200, "text/event-stream", stream)
    }

    /// Any response at all.
    pub fn raw(status: u16, content_type: &str, body: impl Into<String>) -> Self {
        let kind = Kind::Raw { status, content_type: content_type.to_owned(), body: body.into() };
        Self { kind, ..Self::default() }
    }

    pub fn and_call(self, name: &str, input: Value) -> Self {
        self.and_raw_call(name, &input.to_string())
    }

    pub fn and_raw_call(self, name: &str, input: &str) -> Self {
        self.and(Part::Call { id: None, name: name.to_owned(), input: input.to_owned() })
    }

    pub fn and_block(self, block: Value) -> Self {
        self.and(Part::Block(block))
    }

    /// Gives the last call this id.
    pub fn with_id(mut self, given: &str) -> Self {
        let Some(Part::Call { id, .. }) = self.parts.last_mut() else { panic!("no call to name") };
        *id = Some(given.to_owned());
        self
    }

    /// Puts text before everything so far.
    pub fn after_text(self, text: impl Into<String>) -> Self {
        self.after(Part::Text(vec![text.into()]))
    }

    /// Puts thinking before everything so far. Its signature is bound to the request.
    pub fn after_thinking(self, thought: impl Into<String>) -> Self {
        self.after(Part::Thinking(thought.into()))
    }

    pub fn after_redacted_thinking(self) -> Self {
        self.after(Part::RedactedThinking)
    }

    /// By Anthropic's name for it. Otherwise it is `tool_use` if there is a call, or `end_turn`.
    pub fn stop(self, reason: &str) -> Self {
        Self { stop: Some(reason.to_owned()), ..self }
    }

    /// The text of an error or error event, or a refusal's explanation.
    pub fn with_message(self, message: &str) -> Self {
        Self { explanation: Some(message.to_owned()), ..self }
    }

    pub fn with_header(mut self, name: &str, value: impl ToString) -> Self {
        self.headers.push((name.to_owned(), value.to_string()));
        self
    }

    /// Otherwise four bytes count as a token.
    pub fn usage(self, input: u64, output: u64) -> Self {
        Self { usage: Some((input, output)), ..self }
    }

    /// So many of the input tokens were read from the cache.
    pub fn cached(self, cached_tokens: u64) -> Self {
        Self { cached_tokens, ..self }
    }

    /// The response ends properly, but within the last block.
    pub fn cut_off(self) -> Self {
        Self { ending: Ending::CutOff, ..self }
    }

    /// The connection closes within the last block.
    pub fn disconnected(self) -> Self {
        Self { ending: Ending::Disconnected, ..self }
    }

    /// An error of this type arrives within the last block.
    pub fn error_event(self, kind: &str) -> Self {
        Self { ending: Ending::Error(kind.to_owned()), ..self }
    }

    /// Streams its content, and ends once the gate is open. An answer that is not streamed waits
    /// whole, and a batch stays in progress.
    pub fn held(self, gate: &Gate) -> Self {
        Self { gate: Some(gate.clone()), ..self }
    }

    /// Answers with plain JSON even if a stream was asked for.
    pub fn unstreamed(self) -> Self {
        Self { is_unstreamed: true, ..self }
    }

    fn and(mut self, part: Part) -> Self {
        self.parts.push(part);
        self
    }

    fn after(mut self, part: Part) -> Self {
        self.parts.insert(0, part);
        self
    }

    pub(crate) fn stop_reason(&self) -> &str {
        let has_call = self.parts.iter().any(|part| matches!(part, Part::Call { .. }));
        self.stop.as_deref().unwrap_or(if has_call { "tool_use" } else { "end_turn" })
    }

    pub(crate) fn tokens(&self, request: &Value) -> (u64, u64) {
        let bytes = self.parts.iter().map(|part| match part {
            Part::Text(pieces) => pieces.iter().map(String::len).sum(),
            Part::Thinking(text) | Part::Call { input: text, .. } => text.len(),
            Part::RedactedThinking | Part::Block(_) => 0,
        });
        self.usage.unwrap_or_else(|| (prompt_tokens(request), bytes.sum::<usize>() as u64 / 4 + 1))
    }

    pub(crate) fn error_text(&self, kind: &str) -> String {
        self.explanation.clone().unwrap_or_else(|| format!("a scripted {kind}"))
    }
}

pub(crate) fn prompt_tokens(request: &Value) -> u64 {
    json!([request["system"], request["tools"], request["messages"]]).to_string().len() as u64 / 4
}

/// So that a client has fragments to join.
pub(crate) fn halves(text: &str) -> [&str; 2] {
    text.split_at(text.floor_char_boundary(text.len() / 2)).into()
}
