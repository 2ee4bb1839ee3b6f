//! Starting a worker, and commands on it.

use std::fs;

use muster_tests::{Process, Sandbox, is_alive, wait_until};
use serde_json::{Value, json};

use super::{Machine, TOKEN, assert_refused, listen};

#[test]
fn a_worker_starts_only_with_a_token_an_address_and_a_folder_of_its_own() {
    let worker = Machine::start();
    assert!(worker.url.starts_with("http://127.0.0.1:"));
    let refusal = |command: &mut std::process::Command, code| {
        Process::start(command).finish().expect_code(code).stderr
    };
    let command = || Machine::command(&worker.sandbox);
    assert!(refusal(command().env_remove("AGENT_TOKEN"), 2).contains("AGENT_TOKEN is not set"));
    assert!(refusal(command().env("AGENT_TOKEN", " "), 2).contains("AGENT_TOKEN is not set"));
    assert!(refusal(command().env("AGENT_ADDR", "there"), 2).contains("AGENT_ADDR"));
    assert!(refusal(&mut command(), 1).contains("another worker"));

    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.home().join("work/workspace")).unwrap();
    assert!(refusal(&mut Machine::command(&sandbox), 1).contains("no worker made"));

    let bare = || {
        let mut command = sandbox.command(&sandbox.binaries().cli);
        command.arg("worker").env("AGENT_TOKEN", TOKEN);
        command
    };
    for (address, port, expected) in [
        ("", "", "127.0.0.1:8080"),
        ("", "81", "127.0.0.1:81"),
        (":82", "81", "0.0.0.0:82"),
        ("::1", "81", "[::1]:81"),
    ] {
        let asked = Process::start(
            bare().args(["--dry-run", "--json"]).env("AGENT_ADDR", address).env("PORT", port),
        );
        assert_eq!(asked.finish().json()["address"], expected);
    }
    let (process, _) = listen(bare().env("PORT", "0"));
    process.signal("TERM");
    process.finish().expect_success();
    assert_eq!(fs::read_dir(sandbox.path().join("temp")).unwrap().count(), 0);
}

#[test]
fn every_route_needs_the_token_and_no_job_sees_it() {
    let worker = Machine::with(&[("COPY", &format!("Bearer {TOKEN}"))]);
    let routes = [
        "GET /health",
        "GET /status",
        "POST /workspace/upload",
        "GET /workspace/download",
        "GET /workspace/changes",
        "DELETE /workspace/claim",
        "POST /exec",
        "GET /exec/a",
        "DELETE /exec/a",
        "POST /exec/a/input",
    ];
    for route in routes {
        for offered in ["", "Bearer ", &format!("Bearer {TOKEN}x"), &format!("Basic {TOKEN}")] {
            assert_refused(
                worker.ask(route, &[("authorization", offered)], b"{}"),
                (401, "unauthorized", "token"),
            );
        }
    }
    assert_eq!(worker.send("GET /health", &[], b"").body_mut().read_to_string().unwrap(), "ok");

    let own = json!(worker.run(json!({"command": "env", "env": {"GIVEN": "yes"}}))).to_string();
    assert!(own.contains("GIVEN=yes") && !own.contains(TOKEN), "{own}");
    let parents =
        json!(worker.run(json!({"command": r"tr '\0' '\n' </proc/$PPID/environ"}))).to_string();
    assert!(!parents.contains(&format!("AGENT_TOKEN={TOKEN}")), "{parents}");
    assert!(!(worker.process.stdout() + &worker.process.stderr()).contains(TOKEN));
}

#[test]
fn a_stream_is_lossless_and_replays_from_any_position() {
    let worker = Machine::start();
    let job =
        worker.exec(json!({"command": "echo first; read word; seq 20000; exit 3", "input": true}));
    let first = worker.events(&job, "").next();
    assert_eq!(first, Some((1, json!({"stream": "stdout", "line": "first"}))));

    let rest = worker.events(&job, "1");
    assert_eq!(worker.ask(&format!("POST /exec/{job}/input?number=0"), &[], b"go\n").0, 200);
    let line = |number: u64| (number + 1, json!({"stream": "stdout", "line": number.to_string()}));
    let end = (20002, json!({"done": true, "exit_code": 3}));
    let expected: Vec<_> = (1..=20000).map(line).chain([end]).collect();
    assert!(rest.eq(expected.iter().cloned()));
    assert!(worker.events(&job, "19990").eq(expected[19989..].iter().cloned()));
    let route = format!("GET /exec/{job}");
    assert_eq!(worker.send(&route, &[("last-event-id", "20002")], b"").status(), 204);
    assert_refused(
        worker.ask(&route, &[("last-event-id", "x")], b""),
        (400, "bad_request", "Last-Event-ID"),
    );

    assert_eq!(
        worker.run(json!({"command": r"printf 'a\r\n\n\377\nend' >&2"})),
        [
            json!({"stream": "stderr", "line": "a\r"}),
            json!({"stream": "stderr", "line": ""}),
            json!({"stream": "stderr", "line": "\u{fffd}", "bytes": [255]}),
            json!({"stream": "stderr", "line": "end", "partial": true}),
            json!({"done": true, "exit_code": 0}),
        ]
    );
    let long = "€".repeat(200_000);
    fs::write(worker.path("long"), &long).unwrap();
    let pieces = worker.run(json!({"argv": ["cat", "long"]}));
    assert_eq!(pieces.len(), 4);
    assert!(pieces.iter().filter_map(|piece| piece["line"].as_str()).collect::<String>() == long);
}

#[test]
fn a_request_that_is_sent_twice_counts_once() {
    let worker = Machine::start();
    let request = json!({"argv": ["cat", "rules", "-"], "files": {"rules": "r\n"}, "input": true, "job_id": "one"});
    assert_eq!([worker.exec(request.clone()), worker.exec(request)], ["one", "one"]);
    let give = |number, piece: &str| {
        worker.ask(&format!("POST /exec/one/input?number={number}"), &[], piece.as_bytes()).0
    };
    assert_eq!(
        [give(0, "a\n"), give(0, "a\n"), give(2, "c\n"), give(1, ""), give(2, "c\n")],
        [200, 200, 400, 200, 409]
    );
    let lines: Vec<_> = worker.events("one", "").map(|(_, event)| event["line"].clone()).collect();
    assert_eq!(lines, [json!("r"), json!("a"), Value::Null]);
    assert_eq!(worker.ask("GET /status", &[], b"").1["running"], json!([]));
}

#[test]
fn a_timeout_a_cancel_an_absent_client_and_a_shutdown_each_end_the_whole_tree() {
    let worker = Machine::start();
    let start = |name: &str, mut request: Value| {
        request["command"] = format!("sleep 600 & echo $! >{name}; wait").into();
        worker.exec(request)
    };
    let end = |job: &str| worker.events(job, "").last().unwrap().1;
    // A busy machine may reach a limit before the shell has started its child.
    let has_ended = |name| {
        fs::read_to_string(worker.path(name))
            .unwrap_or_default()
            .trim()
            .parse()
            .ok()
            .is_none_or(|id| !is_alive(id))
    };
    let timed = start("timed", json!({"timeout_seconds": 1}));
    let unwatched = start("unwatched", json!({"unwatched_seconds": 1}));
    let (cancelled, last) = (start("cancelled", json!({})), start("last", json!({})));
    let children = [worker.process_in("cancelled"), worker.process_in("last")];

    worker.ask(&format!("DELETE /exec/{cancelled}"), &[], b"");
    assert_eq!(
        end(&cancelled),
        json!({"done": true, "exit_code": -1, "error": "The job was cancelled."})
    );
    assert_eq!(children.map(is_alive), [false, true]);
    assert_eq!(
        end(&timed),
        json!({"done": true, "exit_code": 124, "error": "The job timed out after 1 s."})
    );
    wait_until("one job to be left", || {
        worker.ask("GET /status", &[], b"").1["running"] == json!([last])
    });
    assert_eq!(end(&unwatched)["error"], "No client followed the job for 1 s.");
    assert!(has_ended("timed") && has_ended("unwatched"));

    worker.process.signal("TERM");
    worker.process.finish().expect_success();
    assert!(!is_alive(children[1]));
}

#[test]
fn a_malformed_request_is_refused_with_its_cause() {
    let worker = Machine::start();
    let oversized = json!({"command": "x".repeat(1 << 20)}).to_string();
    let cases = [
        ("", (400, "bad_request", "JSON object")),
        (r#"{"command": "ls""#, (400, "bad_request", "EOF")),
        (r#"{"command": 5}"#, (400, "bad_request", "expected a string")),
        (r#"{"cmd": "ls"}"#, (400, "bad_request", "`command`")),
        (r#"{"command": "a\u0000"}"#, (400, "bad_request", "NUL")),
        (r#"{"command": "ls", "env": {"A=B": ""}}"#, (400, "bad_request", "`env`")),
        (r#"{"command": "ls", "timeout_seconds": -1}"#, (400, "bad_request", "timeout_seconds")),
        (r#"{"command": "ls", "files": {"../a": ""}}"#, (400, "bad_request", "`files`")),
        (
            r#"{"argv": ["no-such-program"]}"#,
            (422, "cannot_start", "no-such-program was not found"),
        ),
        (&oversized, (413, "too_large", "1 MiB")),
    ];
    for (body, expected) in cases {
        assert_refused(worker.ask("POST /exec", &[], body.as_bytes()), expected);
    }
    assert_refused(worker.ask("GET /exec/nobody", &[], b""), (404, "no_such_job", ""));
    assert_eq!(worker.run(json!({"command": "true"})), [json!({"done": true, "exit_code": 0})]);
}
