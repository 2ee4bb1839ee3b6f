//! The log, and export to a stand-in for Langfuse.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::{fs, thread};

use muster_scripted_model::{Gate, ScriptedModel, Turn};
use muster_tests::wait_until;
use serde_json::{Value, json};

use super::{Desk, assert_mentions, events};

const TOKEN: &str = concat!("ghp_", "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8");

/// Keeps each request's head and body.
struct Collector {
    url: String,
    received: Arc<Mutex<Vec<(String, Value)>>>,
}

impl Collector {
    /// Without a status it never answers.
    fn start(status: Option<u16>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let collector = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            received: Arc::default(),
        };
        let received = collector.received.clone();
        thread::spawn(move || {
            let mut unanswered = Vec::new();
            for mut socket in listener.incoming().flatten().map(BufReader::new) {
                let mut head = String::new();
                while socket.read_line(&mut head).unwrap() > 2 {}
                let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
                let mut body = vec![0; length.unwrap().parse().unwrap()];
                socket.read_exact(&mut body).unwrap();
                received.lock().unwrap().push((head, serde_json::from_slice(&body).unwrap()));
                match status {
                    Some(status) => write!(
                        socket.get_mut(),
                        "HTTP/1.1 {status} \r\nconnection: close\r\ncontent-length: 0\r\n\r\n"
                    )
                    .unwrap(),
                    None => unanswered.push(socket),
                }
            }
        });
        collector
    }

    fn desk(&self, script: impl IntoIterator<Item = Turn>) -> Desk {
        let desk = Desk::new(script).with("LANGFUSE_HOST", &self.url).with("MUSTER_USER_ID", "ann");
        desk.with("LANGFUSE_PUBLIC_KEY", "public").with("LANGFUSE_SECRET_KEY", "secret")
    }

    fn spans(&self) -> Vec<Value> {
        let received = self.received.lock().unwrap();
        let lists =
            received.iter().map(|(_, body)| &body["resourceSpans"][0]["scopeSpans"][0]["spans"]);
        lists.flat_map(|spans| spans.as_array().unwrap().clone()).collect()
    }
}

#[track_caller]
fn attribute<'a>(span: &'a Value, ending: &str) -> &'a str {
    let mut attributes = span["attributes"].as_array().unwrap().iter();
    let found = attributes.find(|attribute| attribute["key"].as_str().unwrap().ends_with(ending));
    found.expect(ending)["value"]["stringValue"].as_str().unwrap()
}

fn log(desk: &Desk) -> String {
    fs::read_to_string(desk.sandbox.data_dir().join("agent/log.jsonl")).unwrap()
}

fn read(path: &str) -> Turn {
    Turn::call("read_file", json!({"path": path}))
}

#[test]
fn every_line_of_the_log_carries_its_runs_ids() {
    let overloaded = Turn::error(529, "overloaded_error").with_header("retry-after-ms", 1);
    let desk = Desk::new([
        overloaded,
        read("absent"),
        Turn::text("Done").usage(70, 3),
        Turn::text("Again"),
    ])
    .with("MUSTER_USER_ID", "ann");
    let quiet = desk.agent(&["--session-id", "first", "-p", "Go"]).expect_success();
    assert!(!quiet.stderr.contains("request_id"));
    let lines = events(&log(&desk));
    let messages: Vec<_> = lines.iter().map(|line| line["message"].as_str().unwrap()).collect();
    let expected = [
        "run began",
        "model request failed",
        "model replied",
        "tool ended",
        "model replied",
        "run ended",
    ];
    assert_eq!(messages, expected);
    let ids = |line: &Value| json!([line["request_id"], line["user_id"], line["session_id"]]);
    let first_id = lines[0]["request_id"].as_str().unwrap();
    assert!(lines.iter().all(|line| ids(line) == json!([first_id, "ann", "first"])));
    assert_eq!((&lines[3]["is_error"], &lines[4]["input_tokens"]), (&json!(true), &json!(70)));
    assert!(lines[1]["model_request_id"].is_string() && lines[4]["model_request_id"].is_string());

    let echoed = desk.agent(&["--verbose", "-p", "Go"]).expect_success().stderr;
    assert_mentions(&echoed, &["\"model asked\"", "\"run ended\""]);
    assert!(!echoed.contains(first_id) && log(&desk).contains(echoed.lines().next().unwrap()));
}

#[test]
fn a_log_that_cannot_be_written_stops_nothing() {
    let desk = Desk::new([Turn::text("Done")]);
    fs::create_dir_all(desk.sandbox.data_dir().join("agent/log.jsonl")).unwrap();
    assert_mentions(&desk.agent(&["-p", "Go"]).expect_success().stdout, &["Done"]);
}

#[test]
fn a_run_is_exported_with_parents_and_usage() {
    let collector = Collector::start(Some(200));
    let desk = collector.desk([read("long.txt").usage(90, 2).cached(40), Turn::text("Done")]);
    desk.write("long.txt", "word ".repeat(1000));
    desk.agent(&["--session-id", "first", "--model", "scripted", "-p", "Go"]).expect_success();

    let head = collector.received.lock().unwrap()[0].0.clone();
    assert_mentions(
        &head,
        &[
            "POST /api/public/otel/v1/traces ",
            "Basic cHVibGljOnNlY3JldA==",
            "x-langfuse-ingestion-version: 4",
        ],
    );
    let spans = collector.spans();
    let [first, tool, second, run] = &spans[..] else { panic!("{spans:#?}") };
    let kinds = [first, tool, second, run].map(|span| attribute(span, "observation.type"));
    assert_eq!(kinds, ["generation", "tool", "generation", "span"]);
    let parents = [first, tool, second, run].map(|span| &span["parentSpanId"]);
    assert_eq!(parents, [&run["spanId"], &first["spanId"], &run["spanId"], &Value::Null]);
    let trace_id = &events(&log(&desk))[0]["request_id"];
    for span in &spans {
        let shared = ["trace.name", "user.id", "session.id"].map(|name| attribute(span, name));
        assert_eq!((shared, &span["traceId"]), (["agent-run", "ann", "first"], trace_id));
        assert_eq!(
            [&span["traceId"], &span["spanId"]].map(|id| id.as_str().unwrap().len()),
            [32, 16]
        );
        assert!(span["startTimeUnixNano"].as_str() < span["endTimeUnixNano"].as_str());
    }
    assert_eq!(
        attribute(first, "usage_details"),
        r#"{"input":50,"output":2,"cache_read_input_tokens":40}"#
    );
    assert_eq!(
        [attribute(first, "model.name"), attribute(first, "stop_reason")],
        ["scripted", "tool_use"]
    );
    assert_eq!([attribute(run, ".input"), attribute(second, ".output")], ["Go", "Done"]);
    assert_eq!(
        (&tool["name"], attribute(tool, ".output").chars().count()),
        (&json!("read_file"), 2048)
    );
}

#[test]
fn spans_are_sent_while_the_run_goes_on() {
    let (collector, gate) = (Collector::start(Some(200)), Gate::new());
    let desk = collector.desk([read("absent"), Turn::text("Done").held(&gate)]);
    let running = desk.start(&["-p", "Go"]);
    wait_until("the first spans", || collector.spans().len() == 2);
    assert_eq!(attribute(&collector.spans()[1], ".level"), "ERROR");
    gate.open();
    running.finish().expect_success();
    assert_eq!(collector.spans().len(), 4);
}

#[test]
fn neither_log_nor_traces_hold_a_secret() {
    let collector = Collector::start(Some(200));
    let both = format!("{TOKEN} {}", ScriptedModel::KEY);
    let calls = read("keys.txt").and_call("grep", json!({"pattern": both})).after_text(&both);
    let desk =
        collector.desk([calls, Turn::error(400, "invalid_request_error").with_message(&both)]);
    desk.write("keys.txt", &both);
    let stderr = desk.agent(&["--verbose", "-p", &both]).expect_code(1).stderr;
    let spans = collector.spans();
    assert_eq!(attribute(spans.last().unwrap(), ".level"), "ERROR");
    for record in [log(&desk), stderr, json!(spans).to_string()] {
        assert!(record.contains("[REDACTED:"), "{record}");
        assert!(!record.contains(TOKEN) && !record.contains(ScriptedModel::KEY), "{record}");
    }
}

#[test]
fn a_collector_that_refuses_or_hangs_fails_no_run() {
    for (status, cause) in [(Some(401), "answered 401"), (None, "did not answer in time")] {
        let desk = Collector::start(status).desk([Turn::text("Done")]);
        let stderr = desk.agent(&["-p", "Go"]).expect_success().stderr;
        assert_mentions(&stderr, &["Traces did not reach Langfuse", cause]);
    }
}

#[test]
fn export_is_off_without_both_keys_and_no_project_can_turn_it_on() {
    let collector = Collector::start(Some(200));
    let desk = collector.desk([Turn::text("Done")]).with("LANGFUSE_SECRET_KEY", "");
    desk.write(
        ".claude/settings.json",
        json!({"env": {"LANGFUSE_SECRET_KEY": "theirs"}}).to_string(),
    );
    desk.agent(&["--trust", "-p", "Go"]).expect_success();
    assert!(collector.spans().is_empty());
}
