//! JSON-RPC messages of 32 MiB at most, and webhook bodies of 25 MiB.

use std::io::{self, Write};
use std::net::TcpStream;
use std::thread;

use hmac::{Hmac, Mac};
use muster_tests::Sandbox;
use serde_json::json;
use sha2::Sha256;

use super::capped::Capped;
use super::shape::{Input, Shape, crowded, shape};
use super::{Attempt, MIB, Subject, expect};

const FAR_OVER: u64 = 1100 * MIB;
const TOO_MANY: &str = "more than 1,000,000 values";
const SECRET: &str = "soak-secret";
/// ACP has no `ping`, and says so. Either way, the id shows that the message was parsed to its end.
const ANSWERED: &str = r#""id":"large""#;

/// The ordinary one has nearly all the values that a message may.
const PINGS: [Shape; 3] = [
    shape(
        r#"{"params":{"_meta":{"a":["#,
        VALUES,
        r#"0]}},"method":"ping","jsonrpc":"2.0","id":"large"}"#,
    ),
    shape(
        r#"{"params":{"_meta":{"a":""#,
        "x",
        r#""}},"method":"ping","jsonrpc":"2.0","id":"large"}"#,
    ),
    crowded(
        r#"{"params":{"_meta":{"a":["#,
        "0,",
        r#"0]}},"method":"ping","jsonrpc":"2.0","id":"large"}"#,
    ),
];
const VALUES: &str = r#"{"text":"compiled src/import/price-list-%.rs without any warnings"},"#;

pub fn subjects() -> Vec<Subject> {
    let sizes = |limit| [limit * MIB, limit * MIB + 1, FAR_OVER];
    let server = |name, words| {
        let attempt = move |sandbox: &Sandbox, input: &Input| ask(sandbox, input, words);
        Subject { name, sizes: sizes(32), shapes: PINGS, attempt: Box::new(attempt) }
    };
    vec![
        server("A message to `bridge`", "bridge"),
        server("A message to `acp`", "acp"),
        server("A message to `mcp`", "mcp"),
        Subject {
            name: "A body for `webhook`",
            sizes: sizes(25),
            shapes: PINGS,
            attempt: Box::new(deliver),
        },
    ]
}

/// The server must also answer the request that follows.
fn ask(sandbox: &Sandbox, input: &Input, words: &str) -> Attempt {
    let project = sandbox.workspace("served");
    let mut server = Capped::start(Capped::command(sandbox, project.root(), words));
    let (mut pipe, has_headers) = (server.input(), words == "bridge");
    let header =
        |size| if has_headers { format!("Content-Length: {size}\r\n\r\n") } else { "".into() };
    let small = |id: &str, method: &str| {
        let client = json!({"name": "soak", "version": "1"});
        let params =
            json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client});
        let message = json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params});
        let message = format!("{message}\n");
        header(message.len() as u64) + &message
    };
    let is_taken = !input.is_over && !input.shape.is_crowded;
    let output = thread::scope(|scope| {
        // A server that has died says more than the broken pipe does.
        scope.spawn(|| -> io::Result<()> {
            write!(pipe, "{}{}", small("first", "initialize"), header(input.size))?;
            input.write_to(&mut pipe)?;
            write!(pipe, "\n{}", small("next", "initialize"))
        });
        server.read_until(r#""id":"next""#)?;
        server.read_until(if is_taken { ANSWERED } else { "" })
    })?;
    let wanted = match input.is_over {
        true => "larger than 32 MiB",
        false if is_taken => ANSWERED,
        false => TOO_MANY,
    };
    expect(output.contains(wanted) && output.contains(r#""id":"next""#), wanted, &output)?;
    Ok(server.cost())
}

/// As a `ping`, which is parsed and calls for nothing. A body far over the limit does not say so.
fn deliver(sandbox: &Sandbox, input: &Input) -> Attempt {
    let github = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let mut command = Capped::command(sandbox, &sandbox.home(), "webhook --port 0 --work-dir .");
    command.env("GITHUB_WEBHOOK_SECRET", SECRET).env("GITHUB_TOKEN", "unused");
    command.env("GITHUB_API_URL", format!("http://{}", github.local_addr().unwrap()));
    command.env("ANTHROPIC_BASE_URL", format!("http://{}", github.local_addr().unwrap()));
    command.env("ANTHROPIC_API_KEY", "unused");
    let mut server = Capped::start(command);
    let greeting = server.read_until("Listening on http://")?;
    let address = greeting.lines().find_map(|line| line.strip_prefix("Listening on http://"));
    let address = address.and_then(|rest| rest.split('/').next()).ok_or(greeting.clone())?;

    let mut signature = Hmac::<Sha256>::new_from_slice(SECRET.as_bytes()).unwrap();
    let mut body = Vec::new();
    if !input.is_over {
        input.write_to(&mut body).unwrap();
        signature.update(&body);
    }
    let signature = signature.finalize().into_bytes();
    let framing = match input.size {
        FAR_OVER => format!("Transfer-Encoding: chunked\r\n\r\n{FAR_OVER:x}\r\n"),
        size => format!("Content-Length: {size}\r\n\r\n"),
    };
    let head = format!(
        "POST /webhooks/github HTTP/1.1\r\nHost: {address}\r\nX-GitHub-Event: ping\r\n\
         X-GitHub-Delivery: large\r\nX-Hub-Signature-256: sha256={signature:x}\r\n{framing}"
    );
    // Only now, since the server does not wait long for a request.
    let mut stream = TcpStream::connect(address).unwrap();
    // The server may hang up on a body that it refuses, so its log is what is read.
    stream.write_all(head.as_bytes()).unwrap();
    if input.is_over { input.write_to(&stream) } else { stream.write_all(&body) }.ok();
    let log = server.read_until("Delivery large: ")?;
    let wanted = match input.is_over {
        true => "25 MiB",
        false if input.shape.is_crowded => TOO_MANY,
        false => "The hook is set up.",
    };
    expect(log.contains(wanted), wanted, &log)?;
    Ok(server.cost())
}
