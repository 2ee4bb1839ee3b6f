//! A model on loopback that gives scripted replies, and keeps what it was asked.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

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
}

impl Model {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = shared.clone();
                thread::spawn(move || serve(stream, &state));
            }
        });
        Self { url, state }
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

fn serve(stream: TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let (path, body) = read_request(&mut BufReader::new(&stream))?;
    let request: Value = serde_json::from_slice(&body).unwrap_or_default();
    let (status, kind, body) = match replies::protocol(&path) {
        None => (404, "application/json", "{}".into()),
        Some(render) => {
            let mut state = state.lock().unwrap();
            let reply = state.next(&request);
            state.requests.push(request);
            match reply {
                Reply::Error => (400, "application/json", replies::error()),
                reply => (200, "text/event-stream", render(&reply, &replies::fresh_id())),
            }
        }
    };
    let length = body.len();
    let head = format!("content-type: {kind}\r\ncontent-length: {length}\r\nconnection: close");
    (&stream).write_all(format!("HTTP/1.1 {status} Scripted\r\n{head}\r\n\r\n{body}").as_bytes())
}

fn read_request(reader: &mut impl BufRead) -> io::Result<(String, Vec<u8>)> {
    let head = reader.lines().take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
    let head = head.collect::<io::Result<Vec<_>>>()?;
    let path = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default();
    let length = |line: &String| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok();
    let mut body = Vec::new();
    reader.take(head.iter().find_map(length).unwrap_or(0)).read_to_end(&mut body)?;
    Ok((path.into(), body))
}
