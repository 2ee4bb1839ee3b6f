//! Bytes that no library would send, and clients that go away.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::sync::mpsc::{Receiver, channel};

use muster_scripted_model::ScriptedModel;
use muster_tests::{is_alive, wait_for};
use serde_json::{Value, json};

use crate::agent::{Desk, assert_mentions};

const TOO_LARGE: usize = (32 << 20) + 1;

struct Server {
    child: Child,
    has_headers: bool,
    messages: Receiver<Value>,
}

impl Server {
    fn start(desk: &Desk, arguments: &[&str]) -> Self {
        let mut command = desk.command(arguments);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (has_headers, (sender, messages)) = (arguments[0] != "acp", channel());
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || {
            while read(&mut stdout, has_headers).is_some_and(|read| sender.send(read).is_ok()) {}
        });
        Self { child, has_headers, messages }
    }

    fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.child.stdin.as_mut().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    fn send(&mut self, body: impl ToString) {
        let body = body.to_string();
        self.write(if self.has_headers { framed(&body) } else { body + "\n" });
    }

    fn request(&mut self, method: &str, params: Value) {
        self.send(json!({"jsonrpc": "2.0", "id": 7, "method": method, "params": params}));
    }

    /// Passes over the server's own requests and notifications.
    #[track_caller]
    fn answer(&self) -> Value {
        let is_answer = |message: &Value| message.get("method").is_none();
        wait_for("an answer", || self.messages.try_iter().find(is_answer))
    }

    /// Expects this error, and that the very next request is served.
    #[track_caller]
    fn expect_refusal(&mut self, code: i32, words: &str) {
        let error = self.answer()["error"].take();
        assert_mentions(&error["message"], &[words]);
        assert_eq!(error["code"], code);
        self.expect_to_serve();
    }

    #[track_caller]
    fn expect_to_serve(&mut self) {
        self.request("initialize", json!({}));
        let answer = self.answer();
        assert!(answer["id"] == 7 && answer["result"].is_object(), "{answer}");
    }

    fn prompt(&mut self, desk: &Desk, text: &str) {
        if self.has_headers {
            return self.request("drover/execute", json!({"input": text}));
        }
        self.request("session/new", json!({"cwd": desk.project.root(), "mcpServers": []}));
        let (id, prompt) =
            (&self.answer()["result"]["sessionId"], [json!({"type": "text", "text": text})]);
        self.request("session/prompt", json!({"sessionId": id, "prompt": prompt}));
    }

    #[track_caller]
    fn expect_exit(&mut self) {
        assert!(wait_for("the server to exit", || self.child.try_wait().unwrap()).success());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn framed(body: &str) -> String {
    format!("Content-Length: {}\r\n\r\n{body}", body.len())
}

fn read(stdout: &mut BufReader<ChildStdout>, has_headers: bool) -> Option<Value> {
    let line = stdout.lines().next()?.ok()?;
    if !has_headers {
        return Some(serde_json::from_str(&line).unwrap());
    }
    let length: usize = line.strip_prefix("Content-Length: ").unwrap().parse().unwrap();
    let mut rest = vec![0; "\r\n".len() + length];
    stdout.read_exact(&mut rest).ok()?;
    Some(serde_json::from_slice(&rest).unwrap())
}

#[test]
fn a_malformed_message_gets_its_own_error_and_the_next_is_served() {
    let desk = Desk::new([]);
    let with_key = json!({"id": 1, "method": ScriptedModel::KEY}).to_string();
    for command in ["bridge", "acp"] {
        let mut server = Server::start(&desk, &[command]);
        for (body, code, words) in [
            (r#"{"id": 1, "meth"#, -32700, "not JSON"),
            (&"[".repeat(100_000), -32700, "recursion limit"),
            (r#"[{"id": 1, "method": "initialize"}]"#, -32600, "Batches"),
            ("7", -32600, "one JSON object"),
            (r#"{"id": 1}"#, -32600, "no method"),
            (r#"{"id": 1, "method": 2}"#, -32600, "must be a string"),
            (r#"{"id": {}, "method": "initialize"}"#, -32600, "An id must be"),
            (&with_key, -32601, "Method not found: [REDACTED:"),
        ] {
            server.send(body);
            server.expect_refusal(code, words);
        }
        server.send(json!({"method": "nothing/known"}));
        server.send(json!({"id": 99, "result": "to no request"}));
        server.expect_to_serve();
    }
}

#[test]
fn the_bridge_finds_the_next_message_after_a_bad_frame() {
    let desk = Desk::new([]);
    let mut server = Server::start(&desk, &["bridge"]);
    for (bytes, words) in [
        (&b"{\"id\": 1, \"method\": \"ping\"}\n"[..], "must begin with a Content-Length"),
        (b"Content-Type: text\r\n\r\n{}", "no Content-Length"),
        (b"Content-Length: -2\r\n\r\n{}", "not a number"),
        (b"Content-Length: 0\r\n\r\n", "not JSON"),
        (b"Content-Length: 3\r\n\r\n\"\xff\"", "not JSON"),
        (b"Content-Length: 9\r\n\r\n{\"id\": 1, \"method\": \"ping\"}", "not JSON"),
        (&[b'x'; 20_000], "larger than 8 KiB"),
    ] {
        server.write(bytes);
        server.expect_refusal(-32700, words);
    }
    // Half a message, whose length ends within the next one's header, or beyond it.
    for missing in (1..30).chain([5000]) {
        server.write(format!("Content-Length: {}\r\n\r\n{{\"id\":", 6 + missing));
        server.request("ping", Value::Null);
        assert_eq!(server.answer()["error"]["code"], -32700);
        assert_eq!(server.answer()["result"], "pong");
    }
    let ping = "{\n\"id\": \"é\",\n\"method\": \"ping\", \"params\": \"Content-Length: 5\"\n}\n";
    let headers = format!("\r\nContent-Type: a/b\ncontent-length:{}\n\n", ping.len());
    (headers + ping).bytes().for_each(|byte| server.write([byte]));
    assert_eq!(server.answer(), json!({"jsonrpc": "2.0", "id": "é", "result": "pong"}));

    server.write("Content-Length: 50\r\n\r\n{");
    drop(server.child.stdin.take());
    assert_mentions(&server.answer(), &["ends before its Content-Length of 50"]);
    server.expect_exit();
}

#[test]
fn an_oversized_message_is_refused_before_it_has_arrived() {
    let desk = Desk::new([]);
    let mut bridge = Server::start(&desk, &["bridge"]);
    bridge.write("Content-Length: 99999999999999999999999\r\n\r\n");
    bridge.expect_refusal(-32600, "larger than 32 MiB");
    bridge.write(format!("Content-Length: {TOO_LARGE}\r\n\r\n"));
    assert_eq!(bridge.answer()["error"]["code"], -32600);
    bridge.write("x".repeat(TOO_LARGE));
    bridge.expect_to_serve();

    let mut acp = Server::start(&desk, &["acp"]);
    acp.write("x".repeat(TOO_LARGE));
    assert_mentions(&acp.answer(), &["larger than 32 MiB"]);
    acp.write("and the rest\n");
    acp.expect_to_serve();
}

#[test]
fn a_client_that_leaves_ends_the_run_and_its_commands_and_approves_nothing() {
    for command in ["bridge", "acp"] {
        let desk = Desk::obedient();
        let mut server = Server::start(&desk, &[command, "--access", "all"]);
        server.prompt(&desk, "run /bin/sleep 600 & echo $! > child; wait");
        let child = wait_for("the command", || {
            fs::read_to_string(desk.path("child")).ok()?.trim().parse().ok()
        });
        drop(server.child.stdin.take());
        server.expect_exit();
        muster_tests::wait_until("the command to end", || !is_alive(child));

        let mut server = Server::start(&desk, &[command]);
        server.prompt(&desk, "write made");
        let is_question = |message: &Value| message["method"].is_string() && message["id"] == 1;
        wait_for("the question", || server.messages.try_iter().find(is_question));
        drop(server.child.stdin.take());
        server.expect_exit();
        assert!(!desk.path("made").exists());
        let resumed = desk.agent(&["--resume", "latest", "-p", "recall"]).expect_success();
        assert_mentions(&resumed.stdout, &["write made"]);
    }
}

#[test]
fn a_client_that_stops_listening_has_left_too() {
    let desk = Desk::new([]);
    let mut command = desk.command(&["bridge"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let mut server = Server { child, has_headers: true, messages: channel().1 };
    // Another test's child may hold the pipe for a moment, and so take an answer or two.
    let status = wait_for("the server to exit", || {
        let ping = framed(r#"{"id": 1, "method": "ping"}"#);
        server.child.stdin.as_mut().unwrap().write_all(ping.as_bytes()).ok();
        server.child.try_wait().unwrap()
    });
    assert!(status.success());
}

#[test]
fn a_variable_makes_the_agent_the_bridge_unless_it_is_told_to_be_headless() {
    for name in ["MUSTER_IDE_BRIDGE", "DROVER_CODE_IDE_BRIDGE", "CLAUDE_CODE_IDE_BRIDGE"] {
        let desk = Desk::obedient().with(name, "1");
        Server::start(&desk, &["agent"]).expect_to_serve();
        assert_eq!(desk.agent(&["-p", "hi"]).expect_success().stdout, "You said: hi\n");
    }
}
