//! The guard, played by a server on loopback that answers once.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::thread::{self, JoinHandle};

use serde_json::{Value, json};

use crate::expansion::{Person, with_template};
use crate::place::Place;

/// `/go` leaves the file `ran`. The thread gives the request's head and body.
fn guarded(status: &str, body: &str) -> (Place, JoinHandle<(String, Value)>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut place = with_template("---\nrisk_tier: 2\n---\n$1 !`>ran`");
    place.flags.preset = Some("full".into());
    place.set("DROVER_GUARD_URL", &format!("http://{}/", listener.local_addr().unwrap()));
    let answer = format!("HTTP/1.1 {status}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    let ran = place.path("shop/ran");
    let server = thread::spawn(move || {
        let mut stream = BufReader::new(listener.accept().unwrap().0);
        let mut head = String::new();
        while stream.read_line(&mut head).unwrap() > 2 {}
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.unwrap().parse().unwrap()];
        stream.read_exact(&mut body).unwrap();
        assert!(!ran.exists(), "the shell ran before the guard answered");
        stream.get_mut().write_all(answer.as_bytes()).unwrap();
        (head, serde_json::from_slice(&body).unwrap())
    });
    (place, server)
}

#[cfg(unix)]
#[test]
fn the_guard_is_asked_first() {
    let (mut place, server) = guarded("200 OK", r#"{"allowed": true, "reason": null}"#);
    place.set("DROVER_GUARD_TOKEN", "pass").set("MUSTER_TENANT_ID", "shop");
    let expanded = Person::at(&place, false).types(&place, "/go a.rs").unwrap().unwrap();
    assert!(expanded.prompt == "a.rs" && place.path("shop/ran").exists());
    let (head, body) = server.join().unwrap();
    assert!(
        head.starts_with("POST /v1/evaluate ") && head.contains("authorization: Bearer pass\r")
    );
    let expected = json!({
        "tenant_id": "shop", "agent_id": "drover-code-agent", "action": "command.execute",
        "resource_type": "custom_command", "resource_id": "go", "permission": "execute", "risk_tier": 2,
        "payload": {"command": "go", "args": ["a.rs"], "template": "$1 !`>ran`", "subtask": false},
    });
    assert_eq!(body, expected);
}

#[test]
fn anything_but_a_clear_yes_blocks() {
    let refusal =
        r#"{"allowed": false, "hitl_required": true, "reason": "freeze", "policy_id": "p1"}"#;
    for (status, body, cause) in [
        ("200 OK", refusal, "the guard refused it: freeze (policy p1)"),
        ("200 OK", "{}", "gave no decision: missing field `allowed`"),
        ("200 OK", r#"{"allowed": "true"}"#, "gave no decision"),
        ("200 OK", "<html>", "gave no decision"),
        ("500 Oops", r#"{"allowed": true}"#, "the guard at DROVER_GUARD_URL answered 500"),
        ("307 Moved\r\nlocation: /elsewhere", "", "answered 307"),
        ("no status", "", "could not be reached"),
    ] {
        let (place, server) = guarded(status, body);
        let error = Person::at(&place, true).types(&place, "/go").unwrap_err();
        assert!(error.contains(cause) && !place.path("shop/ran").exists(), "{error}");
        server.join().unwrap();
    }
    let mut place = with_template("Go");
    place.set("MUSTER_GUARD_URL", "not an address");
    assert!(
        Person::at(&place, true).types(&place, "/go").unwrap_err().contains("MUSTER_GUARD_URL")
    );
}

#[cfg(unix)]
#[test]
fn the_guard_can_demand_a_person_whatever_the_preset() {
    for agrees in [true, false] {
        let (place, server) =
            guarded("200 OK", r#"{"allowed": true, "hitl_required": true, "reason": "tier 2"}"#);
        let person = Person::at(&place, agrees);
        assert_eq!(person.types(&place, "/go now").is_ok(), agrees);
        assert_eq!(place.path("shop/ran").exists(), agrees);
        assert_eq!(
            *person.asked.lock().unwrap(),
            ["/go now (the guard wants your approval: tier 2)"]
        );
        server.join().unwrap();
    }
}
