use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use muster_tests::{Sandbox, Workspace, wait_for};
use serde_json::{Value, json};

use super::{assert_says, client, codes, results};

/// `muster mcp`, spoken to by hand. It ends when this is dropped, since its input does.
struct Wire {
    server: Child,
    output: BufReader<ChildStdout>,
}

impl Wire {
    fn open(sandbox: &Sandbox, project: &Workspace) -> Self {
        let mut command = sandbox.command(&sandbox.binaries().cli);
        command.current_dir(project.root()).arg("mcp");
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(server.stdout.take().unwrap()), server }
    }

    fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.server.stdin.as_mut().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    fn ask(&mut self, line: impl AsRef<[u8]>) -> Value {
        self.send([line.as_ref(), b"\n"].concat());
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    fn initialize(&mut self) {
        let client = json!({"name": "test", "version": "1"});
        let params =
            json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client});
        let answer = self.ask(request("initialize", params));
        assert_eq!(answer["result"]["protocolVersion"], "2025-06-18");
    }
}

fn request(method: &str, params: Value) -> String {
    json!({"jsonrpc": "2.0", "id": 7, "method": method, "params": params}).to_string()
}

#[test]
fn each_malformed_message_gets_its_error_before_and_after_the_handshake() {
    let sandbox = Sandbox::new();
    let mut wire = Wire::open(&sandbox, &sandbox.workspace("shop"));
    let cases: [(&[u8], Value, i32, &str); 8] = [
        (b"{\"jsonrpc\": ", json!(null), -32700, "not JSON"),
        (b"\xff\xfe", json!(null), -32700, "not JSON"),
        (b"Content-Length: 2", json!(null), -32700, "not JSON"),
        (b"[]", json!(null), -32600, "one JSON object"),
        (br#"{"jsonrpc": "2.0", "id": 1}"#, json!(1), -32600, "no method"),
        (br#"{"id": "a", "method": "ping"}"#, json!("a"), -32600, "2.0"),
        (br#"{"jsonrpc": "2.0", "id": {}, "method": "ping"}"#, json!(null), -32600, "An id"),
        (
            br#"{"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": 5}"#,
            json!(2),
            -32602,
            "params",
        ),
    ];
    for is_initialized in [false, true] {
        if is_initialized {
            wire.initialize();
        }
        // Neither an answer nor an unknown notification is answered.
        wire.send("\r\n{\"jsonrpc\":\"2.0\",\"id\":9,\"result\":{}}\n{\"jsonrpc\":\"2.0\",\"method\":\"x\"}\n");
        for (line, id, code, cause) in &cases {
            let answer = wire.ask(line);
            assert_eq!((&answer["id"], &answer["error"]["code"]), (id, &json!(code)), "{answer}");
            assert!(answer["error"]["message"].as_str().unwrap().contains(cause), "{answer}");
        }
    }
    assert_eq!(wire.ask(request("no/such", json!({})))["error"]["code"], -32601);
    assert_eq!(wire.ask(request("tools/call", json!({})))["error"]["code"], -32602);
    let status = wire.ask(request("tools/call", json!({"name": "saipen_status"})));
    assert_says(&status["result"], &["phase: BUILD"]);
}

#[cfg(target_os = "linux")]
#[test]
fn an_oversized_message_is_refused_without_being_kept() {
    let sandbox = Sandbox::new();
    let mut wire = Wire::open(&sandbox, &sandbox.workspace("shop"));
    wire.initialize();
    let mebibyte = vec![b'x'; 1 << 20];
    (0..256).for_each(|_| wire.send(&mebibyte));
    assert_eq!(wire.ask("")["error"]["message"], "The message is larger than 32 MiB.");
    let crowded = wire.ask(format!("[{}0]", "0,".repeat(4_000_000)));
    assert_eq!(crowded["error"]["message"], "The message has more than 1,000,000 values.");
    assert_eq!(wire.ask(request("ping", json!({})))["result"], json!({}));
    let status = std::fs::read_to_string(format!("/proc/{}/status", wire.server.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    assert!(peak.trim_end_matches("kB").trim().parse::<u64>().unwrap() < 160 << 10, "{peak}");
}

#[test]
fn a_client_that_leaves_in_the_middle_of_a_write_leaves_a_whole_project() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let mut wire = Wire::open(&sandbox, &shop);
    wire.initialize();
    let add = json!({"action": "add", "text": "Last words", "verify": "they are kept"});
    wire.send(request("tools/call", json!({"name": "saipen_ticket", "arguments": add})));
    wire.send("\n{\"jsonrpc\": \"2.0\", \"id\": 8, \"meth");
    let Wire { mut server, output } = wire;
    drop((output, server.stdin.take()));
    assert!(wait_for("the server to exit", || server.try_wait().unwrap()).success());
    assert!(shop.read("BOARD.md").contains("Last words"));
    sandbox.muster(&["check", shop.root_str()]).expect_success();
}

#[cfg(unix)]
#[test]
fn bad_arguments_are_named_and_write_nothing() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("a/shop");
    sandbox.workspace("b/shop");
    let (root, before) = (shop.root_str(), shop.read("STATE.md"));
    let (calls, causes): (Vec<_>, Vec<_>) = [
        (
            json!(["saipen_note", {"project": root, "text": "x", "dry_run": "true"}]),
            "`dry_run` must be a boolean",
        ),
        (
            json!(["saipen_note", {"project": root, "text": "x", "dryRun": true}]),
            "unknown field `dryRun`",
        ),
        (json!(["saipen_ticket", {"project": root, "action": "add"}]), "give `text`"),
        (json!(["saipen_board", {"project": root, "limit": -1}]), "`limit` must be a whole number"),
        (json!(["saipen_status", {}]), "Give `project`"),
        (json!(["saipen_note", {"project": "shop", "text": "x"}]), "Several are named shop"),
        (json!(["saipen_status", {"project": "mill"}]), "No project is named mill"),
        (json!(["saipen_status", {"project": "~/mill"}]), "home/mill cannot be opened"),
        (json!(["fleet_search", {"text": " "}]), "blank"),
    ]
    .into_iter()
    .unzip();
    let results = results(&mut client(&sandbox, &sandbox.home(), json!(calls)));
    let expected =
        [&["!USAGE"; 4][..], &["!NO_PROJECT"; 3], &["!NO_SUCH_FOLDER", "!INVALID_QUERY"]];
    assert_eq!(codes(&results), json!(expected.concat()));
    results.iter().zip(causes).for_each(|(result, cause)| assert_says(result, &[cause]));
    assert_eq!(shop.read("STATE.md"), before);
}
