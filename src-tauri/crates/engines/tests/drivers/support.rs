use std::path::Path;
use std::sync::LazyLock;

use muster_engines::driver::{Channel, Driver, Event, Input, Record};
use muster_engines::{Access, Invocation, Mode, Override, Request, engine};
use serde_json::{Value, json};

pub const ROOT: &str = "/home/user/project";

pub fn request(mode: Mode, access: Access, instruction: &str) -> Request<'_> {
    static NONE: LazyLock<Override> = LazyLock::new(Override::default);
    Request {
        mode,
        access,
        instruction,
        root: Path::new(ROOT),
        resume: None,
        is_trusted: false,
        fresh_session: "fresh",
        overrides: &NONE,
        prompt_off_the_line: false,
    }
}

pub fn invoke(id: &str, request: &Request) -> Result<Invocation, String> {
    engine(id).unwrap().invocation(request)
}

pub fn recording(name: &str) -> String {
    let data = std::env::var("MUSTER_REFERENCE_DATA").expect("MUSTER_REFERENCE_DATA is set");
    std::fs::read_to_string(format!("{data}/fixtures/engines/{name}.jsonl")).unwrap()
}

/// The lowest level that the engine has, since a sandbox can only deny below `all`.
pub fn headless(id: &str) -> Box<dyn Driver> {
    let access = engine(id).unwrap().levels(Mode::Headless)[0];
    invoke(id, &request(Mode::Headless, access, "Go on")).unwrap().driver.unwrap()
}

/// The events of a headless run that prints `output`, which must not depend on how that is cut.
#[track_caller]
pub fn read(id: &str, output: impl AsRef<[u8]>) -> Vec<String> {
    let output = output.as_ref();
    let whole = read_pieces(id, [output]);
    assert_eq!(read_pieces(id, output.chunks(1)), whole, "when read byte by byte");
    whole
}

pub fn read_pieces<'a>(id: &str, pieces: impl IntoIterator<Item = &'a [u8]>) -> Vec<String> {
    let (mut driver, mut events) = (headless(id), Vec::new());
    for piece in pieces {
        driver.output(piece.to_vec(), &mut events);
    }
    driver.end(&mut events);
    show(events)
}

/// Reads these objects as a stream.
#[track_caller]
pub fn read_json(id: &str, lines: Value) -> Vec<String> {
    read(id, lines.as_array().unwrap().iter().map(|line| format!("{line}\n")).collect::<String>())
}

/// One line for each event. Neighbouring pieces of stdout are joined.
pub fn show(events: Vec<Event>) -> Vec<String> {
    let mut joined: Vec<Event> = Vec::new();
    for event in events {
        match (joined.last_mut(), event) {
            (Some(Event::Text(Channel::Stdout, last)), Event::Text(Channel::Stdout, more)) => {
                last.extend(more);
            }
            (_, event) => joined.push(event),
        }
    }
    joined.into_iter().map(show_one).collect()
}

fn show_one(event: Event) -> String {
    fn or_unknown(value: Option<impl ToString>) -> String {
        value.map_or("?".into(), |value| value.to_string())
    }
    match event {
        Event::Text(channel, text) => format!("{channel:?} {}", String::from_utf8_lossy(&text)),
        Event::Record(Record::ToolCall { id, name, summary, input }) => {
            let input = serde_json::from_str(&input).map_or(input, |json: Value| json.to_string());
            format!("Call {id} {name} [{summary}] {input}").trim_end().into()
        }
        Event::Record(Record::ToolResult { id, status, output }) => {
            format!("Result {id} {status:?} {output}")
        }
        Event::Record(Record::Notice { level, text }) => format!("{level:?} {text}"),
        Event::Session(id) => format!("Session {id}"),
        Event::Usage(usage) => {
            let [input, output] = [usage.input_tokens, usage.output_tokens].map(or_unknown);
            format!("Usage {input} {output} ${}", or_unknown(usage.cost_usd))
        }
        Event::Denied(what) => format!("Denied {what}"),
        Event::Failed(why) => format!("Failed {why}"),
        Event::Limited { resets } => format!("Limited {}", or_unknown(resets)),
        Event::Asked { id, title, detail, answers } => {
            let answers = answers.iter().map(|it| format!("{}={:?}", it.id, it.kind));
            format!("Asked {id} [{title}] [{detail}] {}", answers.collect::<Vec<_>>().join(" "))
        }
        Event::Send(bytes) => show_sent(&String::from_utf8(bytes).unwrap()),
        other => format!("{other:?}"),
    }
}

fn show_sent(sent: &str) -> String {
    let Ok(message) = serde_json::from_str::<Value>(sent) else { return format!("Send {sent}") };
    assert_eq!((&message["jsonrpc"], sent.find('\n')), (&json!("2.0"), Some(sent.len() - 1)));
    let id = &message["id"];
    match message["method"].as_str() {
        Some("initialize") => format!("Send {id} initialize"),
        Some(method) => format!("Send {id} {method} {}", message["params"]),
        None => format!("Reply {id} {}", message.get("result").unwrap_or(&message["error"])),
    }
}

/// An ACP driver, with the test in the agent's place. Each step gives the events that it caused.
pub struct Client(pub Box<dyn Driver>);

impl Client {
    /// Has sent `initialize` as request 1.
    pub fn start(id: &str, request: &Request) -> Self {
        let invocation = invoke(id, request).unwrap();
        assert!(invocation.has_input);
        let mut client = Self(invocation.driver.unwrap());
        assert_eq!(client.step(|driver, events| driver.start(events)), ["Send 1 initialize"]);
        client
    }

    /// Has sent `session/new` as request 2.
    pub fn opening(id: &str, access: Access) -> Self {
        let mut client = Self::start(id, &request(Mode::Acp, access, "Go on"));
        client.answer(1, json!({"protocolVersion": 1}));
        client
    }

    /// Has sent the prompt of session `s` as request 3.
    pub fn prompting(access: Access) -> Self {
        let mut client = Self::opening("opencode", access);
        assert_eq!(client.answer(2, json!({"sessionId": "s"})), ["Session s", &prompt(3, "Go on")]);
        client
    }

    pub fn step(&mut self, step: impl FnOnce(&mut dyn Driver, &mut Vec<Event>)) -> Vec<String> {
        let mut events = Vec::new();
        step(&mut *self.0, &mut events);
        show(events)
    }

    pub fn print(&mut self, text: &str) -> Vec<String> {
        self.step(|driver, events| driver.output(text.into(), events))
    }

    pub fn receive(&mut self, mut message: Value) -> Vec<String> {
        message["jsonrpc"] = json!("2.0");
        self.print(&format!("{message}\n"))
    }

    pub fn answer(&mut self, id: u32, result: Value) -> Vec<String> {
        self.receive(json!({"id": id, "result": result}))
    }

    pub fn update(&mut self, kind: &str, mut update: Value) -> Vec<String> {
        update["sessionUpdate"] = json!(kind);
        self.receive(json!({"method": "session/update", "params": {"update": update}}))
    }

    pub fn input(&mut self, input: Input) -> Result<Vec<String>, String> {
        let mut events = Vec::new();
        self.0.input(input, &mut events).map(|()| show(events))
    }

    pub fn end(&mut self) -> Vec<String> {
        self.step(|driver, events| driver.end(events))
    }
}

pub fn prompt(id: u32, text: &str) -> String {
    let params = json!({"sessionId": "s", "prompt": [{"type": "text", "text": text}]});
    format!("Send {id} session/prompt {params}")
}
