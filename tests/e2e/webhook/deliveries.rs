//! What starts nothing: bad requests, replays and outsiders.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use muster_scripted_model::Turn;
use serde_json::json;

use super::*;

const HOOK: &str = "/webhooks/github";

#[test]
fn a_bad_request_is_refused_by_name_and_the_server_goes_on() {
    let site = Site::new([]);
    let server = site.serve(&[]);
    let refused = |(status, reply): (u16, Value), expected: u16, words: &str| {
        assert_eq!(status, expected, "{reply}");
        assert_mentions(&reply["message"], &[words]);
    };
    let body = on_issue(1, 1, "@muster go").to_string();
    let post = |signature: &str, body: &str| {
        let headers = [("x-github-event", "issue_comment"), ("x-hub-signature-256", signature)];
        server.request(
            "POST",
            HOOK,
            &headers[..1 + usize::from(!signature.is_empty())],
            body.as_bytes(),
        )
    };
    let right = signature(SECRET, body.as_bytes());

    refused(post("", &body), 401, "no X-Hub-Signature-256");
    refused(post(&signature("another", body.as_bytes()), &body), 401, "signature is wrong");
    refused(post(&right[..20], &body), 401, "signature is wrong");
    refused(post(&right, &body.replace("go", "og")), 401, "signature is wrong");
    refused(server.request("GET", HOOK, &[], b""), 405, "does not take GET");
    refused(server.request("POST", "/", &[], b""), 404, "Nothing is served at /");
    refused(server.deliver("issue_comment", "a", "{"), 400, "not a JSON object");
    refused(server.deliver("issue_comment", "b", "payload=%7B%7D"), 400, "application/json");
    refused(
        server.deliver("issue_comment", "c", json!({"action": "created"})),
        400,
        "missing field",
    );
    refused(server.deliver("issue_comment", "d", body.replace("acme/", "../")), 400, "../shop");

    let status_line = |head: &str, chunks: usize| {
        let mut socket = TcpStream::connect(&server.url["http://".len()..]).unwrap();
        write!(
            socket,
            "POST {HOOK} HTTP/1.1\r\nhost: x\r\nx-hub-signature-256: x\r\n{head}\r\n\r\n"
        )
        .unwrap();
        for _ in 0..chunks {
            socket.write_all(format!("100000\r\n{}\r\n", " ".repeat(1 << 20)).as_bytes()).unwrap();
        }
        socket.write_all(if chunks > 0 { &b"1\r\n \r\n"[..] } else { b"" }).unwrap();
        BufReader::new(socket).lines().next().unwrap().unwrap()
    };
    assert_mentions(&status_line(&format!("content-length: {}", (25 << 20) + 1), 0), &["413"]);
    assert_mentions(&status_line("transfer-encoding: chunked", 25), &["413"]);
    let mut socket = TcpStream::connect(&server.url["http://".len()..]).unwrap();
    write!(socket, "POST {HOOK} HTTP/1.1\r\nx-hub-signature-256: x\r\ncontent-length: 9\r\n\r\n{{")
        .unwrap();
    socket.shutdown(std::net::Shutdown::Write).unwrap();
    server.wait_for_log("The body broke off");

    assert_eq!(
        server.request("GET", "/health", &[], b""),
        (200, json!({"status": "ok", "jobs": 0}))
    );
    server.stop();
    assert!(site.github.state().log.is_empty() && site.model.log().is_empty());
}

#[test]
fn large_bodies_share_a_limit_and_the_server_goes_on() {
    let site = Site::new([]);
    let server = site.serve(&[]);
    let head =
        format!("POST {HOOK} HTTP/1.1\r\nx-hub-signature-256: x\r\ncontent-length: 26000000");
    let unfinished = format!("{head}\r\n\r\n{}", " ".repeat(24 << 20));
    let open = |_| {
        let mut socket = TcpStream::connect(&server.url["http://".len()..]).unwrap();
        // The one that is refused may be cut off.
        socket.write_all(unfinished.as_bytes()).ok();
        socket
    };
    let _sockets: Vec<_> = (0..5).map(open).collect();

    server.wait_for_log("Too much is arriving at once");
    assert_eq!(server.deliver("ping", "small", "{}").0, 202);
}

#[test]
fn the_signature_is_the_one_that_github_computes() {
    let site = Site::new([]);
    let server = site.serve(&["--secret", "secret"]);
    let signature = "sha256=77325902caca812dc259733aacd046b73817372c777b8d95b402647474516e13";
    let headers = [("x-github-event", "ping"), ("x-hub-signature-256", signature)];
    assert_eq!(server.request("POST", HOOK, &headers, b"{}").0, 202);
}

#[test]
fn outsiders_bots_and_replays_start_nothing() {
    let site = Site::new([Turn::text("Ask @muster again if need be.")]);
    let server = site.serve(&[]);
    let first = on_issue(1, 1, "@muster go");
    let own = site.ask(&server, &first);
    let changed = |id, pointer: &str, value: &str| {
        let mut payload = on_issue(1, id, "@muster go");
        *payload.pointer_mut(pointer).unwrap() = value.into();
        server.mention(&payload)
    };

    assert_eq!(changed(2, "/comment/author_association", "CONTRIBUTOR"), "ignored");
    assert_eq!(changed(3, "/comment/user/type", "Bot"), "ignored");
    assert_eq!(changed(4, "/action", "edited"), "ignored");
    assert_eq!(changed(5, "/comment/body", &own), "ignored");
    assert_eq!(changed(6, "/comment/body", "> @muster go\n\nThanks"), "ignored");
    assert_eq!(changed(7, "/comment/created_at", "2020-01-01T00:00:00Z"), "ignored");
    // A member of the organisation who may only read.
    assert_eq!(changed(8, "/comment/user/login", "bob"), "queued");
    server.wait_for_log("bob has no write access");
    assert_eq!(server.mention(&first), "duplicate");
    server.kill();

    let server = site.serve(&[]);
    let outcome = |id, payload| server.deliver("issue_comment", id, payload).1["outcome"].clone();
    assert_eq!(server.mention(&first), "duplicate");
    assert_eq!(outcome("a-new-id", first), "duplicate");
    assert_eq!(outcome("delivery-1", on_issue(1, 9, "@muster go")), "duplicate");
    server.wait_until_idle();
    assert_eq!((site.comments().len(), site.model.requests().len()), (1, 1));
}

#[test]
fn it_does_not_start_without_what_it_needs() {
    let site = Site::new([]);
    let refuses = |command: &mut Command, code: i32, words: &str| {
        let finished = Process::start(command).finish().expect_code(code);
        assert_mentions(&finished.stderr, &[words]);
        assert_lacks(&finished.stderr, &[TOKEN]);
    };
    refuses(site.command().env("GITHUB_WEBHOOK_SECRET", " "), 2, "needs its secret");
    refuses(site.command().env_remove("GITHUB_TOKEN"), 2, "GITHUB_TOKEN must hold");
    let with_token = site.github.api_url().replace("://", &format!("://{TOKEN}@"));
    refuses(site.command().args(["--api-url", &with_token]), 2, "no name, password");
    let other_scheme = site.github.api_url().replace("http", "ftp");
    refuses(site.command().args(["--api-url", &other_scheme]), 2, "https://");

    let server = site.serve(&[]);
    refuses(&mut site.command(), 1, "Another `muster webhook`");
    server.stop();
    let jobs = site.folder().join("jobs.json");
    for (text, words) in [("{\"jobs\"", "is damaged"), ("{\"format_version\": 2}", "newer Muster")]
    {
        fs::write(&jobs, text).unwrap();
        refuses(&mut site.command(), 1, words);
        assert_eq!(fs::read_to_string(&jobs).unwrap(), text);
    }
}
