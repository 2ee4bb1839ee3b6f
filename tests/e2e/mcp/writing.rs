use std::fs::{self, File};

use muster_tests::{Process, Sandbox, Workspace, node, peer_script, wait_until};
use serde_json::{Value, json};

use super::{assert_says, client, codes, exchange, results};

fn files(project: &Workspace) -> [String; 3] {
    ["STATE.md", "BOARD.md", "LOG.md"].map(|name| project.read(name))
}

#[cfg(unix)]
#[test]
fn the_sdk_works_a_ticket_to_done_and_the_project_still_conforms() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let (calls, expected): (Vec<_>, Vec<_>) = [
        (
            json!(["saipen_ticket", {"action": "add", "text": "Ship\nit", "verify": "it ships"}]),
            "TICKET_ADDED",
        ),
        (json!(["saipen_reorder", {"id": "T-3"}]), "COMMITTED"),
        (json!(["saipen_phase", {"phase": "verify"}]), "TRANSITIONED"),
        (json!(["saipen_checkpoint", {"kind": "RUN", "text": "MANUAL-VERIFY ok"}]), "!USAGE"),
        (
            json!(["saipen_checkpoint", {"kind": "RUN", "text": "make test -> PASS conf: high"}]),
            "CHECKPOINTED",
        ),
        (json!(["saipen_phase", {"phase": "REVIEW"}]), "TRANSITIONED"),
        (json!(["saipen_phase", {"phase": "SHIP"}]), "TRANSITIONED"),
        (json!(["saipen_ticket", {"action": "done", "id": "T-1"}]), "FINISHED"),
        (json!(["saipen_ticket", {"action": "block", "id": "T-3", "reason": "no boat"}]), "BLOCK"),
        (
            json!(["saipen_ticket", {"action": "unblock", "id": "T-3", "reason": "a boat"}]),
            "UNBLOCK",
        ),
        (json!(["saipen_record", {"text": "Painted the door"}]), "COMMITTED"),
        (json!(["saipen_ticket", {"action": "start", "id": "T-2"}]), "CLAIMED"),
        (json!(["saipen_note", {"text": "Mind the gap"}]), "COMMITTED"),
        (json!(["saipen_wait", {"category": "blocked", "question": "Which bank?"}]), "COMMITTED"),
    ]
    .into_iter()
    .unzip();
    assert_eq!(codes(&results(&mut client(&sandbox, shop.root(), json!(calls)))), json!(expected));
    let [state, board, log] = files(&shop);
    assert!(state.contains("Mind the gap") && state.contains("WAIT: blocked -- Which bank?"));
    assert!(board.contains("- [x] T-1") && board.contains("T-3 [P2] Ship it"), "{board}");
    assert!(log.contains("[T-1]") && log.contains("make test -> PASS"), "{log}");
    sandbox.muster(&["check", shop.root_str()]).expect_success();
}

#[cfg(unix)]
#[test]
fn previews_and_refusals_write_nothing_and_have_the_command_lines_codes() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.replace("BOARD.md", "[ ] T-2", "[x] T-2");
    let before = files(&shop);
    let (calls, commands): (Vec<_>, Vec<_>) = [
        (json!(["saipen_ticket", {"action": "add", "text": "A", "verify": "it-works", "dry_run": true}]), "ticket add A --verify it-works --dry-run"),
        (json!(["saipen_ticket", {"action": "start", "id": "T-2"}]), "ticket start T-2"),
        (json!(["saipen_ticket", {"action": "reopen", "id": "T-9"}]), "ticket reopen T-9"),
        (json!(["saipen_phase", {"phase": "SHIP"}]), "phase SHIP"),
        (json!(["saipen_request", {"text": "More", "dry_run": true}]), "ticket request More --dry-run"),
        (json!(["saipen_fix", {"dry_run": true}]), "fix --dry-run"),
        (json!(["saipen_collect", {"sub_agent": "saihunt"}]), "collect saihunt"),
    ]
    .into_iter()
    .unzip();
    let results = results(&mut client(&sandbox, shop.root(), json!(calls)));
    for (result, command) in results.iter().zip(commands) {
        let words = ["-C", shop.root_str(), "--json"].into_iter().chain(command.split(' '));
        let printed = sandbox.muster(&words.collect::<Vec<_>>()).json();
        for field in ["ok", "code", "message", "changed_files", "ticket", "dry_run"] {
            assert_eq!(result["structuredContent"][field], printed[field], "{command}");
        }
        assert_eq!(result["isError"], printed["ok"] == false);
    }
    assert_says(&results[0], &["nothing was written", "+- [ ] T-3 [P2] A"]);
    assert_says(&results[5], &["+- [ ] T-2"]);
    assert_eq!(files(&shop), before);
}

#[cfg(unix)]
#[test]
fn a_write_that_the_sdk_cancels_is_not_made_and_reads_go_on_meanwhile() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    fs::create_dir(shop.file("locks")).unwrap();
    let lock = File::create(shop.file("locks/core.lock")).unwrap();
    lock.lock().unwrap();
    let mut client = Process::start(sandbox.peer("mcp/cancel.js").current_dir(shop.root()));
    wait_until("the cancellation", || {
        client.stdout().contains("cancelled") || !client.is_running()
    });
    lock.unlock().unwrap();
    client.finish().expect_success();
    let log = shop.read("LOG.md");
    assert!(log.contains("Queued fourth") && log.contains("Afterwards"), "{log}");
    assert!(!log.contains("Withdrawn"), "{log}");
}

#[cfg(unix)]
#[test]
fn a_read_only_server_offers_no_write() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let calls = json!([["saipen_note", {"text": "Hello"}]]);
    let exchange = exchange(client(&sandbox, shop.root(), calls).arg("--read-only"));
    assert_eq!(exchange["tools"].as_array().unwrap().len(), 6);
    assert_eq!(exchange["results"][0]["error"]["code"], -32602);
    assert!(!shop.read("STATE.md").contains("Hello"));
}

#[cfg(unix)]
#[test]
fn an_agent_that_muster_launched_writes_as_far_as_its_access_goes() {
    let sandbox = Sandbox::new();
    let (shop, farm) = (sandbox.workspace("shop"), sandbox.workspace("farm"));
    let codes_under = |access: &str| {
        let note = |project, dry_run| json!(["saipen_note", {"project": project, "text": access, "dry_run": dry_run}]);
        let calls = json!([note(".", true), note(".", false), note("farm", false)]).to_string();
        let (program, printed) = (&sandbox.binaries().cli, sandbox.path().join(access));
        let line = r#"MUSTER_PROGRAM="$1" "$2" "$3" "$4" > "$0""#;
        let command = json!([
            "/bin/sh",
            "-c",
            line,
            printed,
            program,
            node(),
            peer_script("mcp/calls.js"),
            calls
        ]);
        sandbox.install_agent("claude", json!([{"run": command}]));
        sandbox.muster(&["-C", shop.root_str(), "run", "claude-code", "--access", access, "Go on"]);
        let exchange: Value = serde_json::from_slice(&fs::read(printed).unwrap()).unwrap();
        codes(exchange["results"].as_array().unwrap())
    };
    assert_eq!(codes_under("read"), json!(["COMMITTED", "!BEYOND_ACCESS", "!BEYOND_ACCESS"]));
    assert!(!shop.read("STATE.md").contains("human_note"));
    assert_eq!(codes_under("edit"), json!(["COMMITTED", "COMMITTED", "!BEYOND_ACCESS"]));
    assert!(shop.read("STATE.md").contains("edit") && !farm.read("STATE.md").contains("edit"));
    assert_eq!(codes_under("all"), json!(vec!["COMMITTED"; 3]));
}
