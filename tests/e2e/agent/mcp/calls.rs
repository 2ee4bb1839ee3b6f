use muster_scripted_model::{ScriptedModel, Turn};
use muster_tests::{Process, is_alive, wait_for, wait_until};
use serde_json::{Value, json};

use super::super::assert_mentions;
use super::{Desk, FULL, turns, warnings};

const TOKEN: &str = "given-to-the-server-1";

#[test]
fn a_servers_tools_reach_the_model_and_their_results_come_back_clipped_and_masked() {
    let none = || json!({});
    let desk = Desk::calling(&[
        ("echo", json!({"text": "héllo"})),
        ("fail", none()),
        ("picture", none()),
        ("flood", json!({"bytes": 1_000_000})),
        ("files_read", none()),
        ("environment", none()),
        ("daemon", none()),
    ])
    .with("MY_TOKEN", TOKEN)
    .with("OTHER_TOKEN", "for-nobody-else-2");
    let mut server = desk.server();
    server["env"]["PEER_TOKEN"] = "${MY_TOKEN}".into();
    server["env"]["PEER_SECRET"] = "written-in-the-file-3".into();
    server["env"]["COLOUR"] = "${COLOUR:-teal}".into();
    desk.settle(json!({"mcpServers": {"peer": server}}));
    let events = desk.events(&FULL, 0);

    let offered = desk.offered(0);
    assert_eq!(offered.len(), 11, "both pages, and both of the names that look alike");
    assert!(offered.iter().all(|name| name.len() <= 64), "{offered:?}");
    assert_eq!(desk.model.rejections(), [""; 0], "the odd schema was mended");
    let told = desk.told(1);
    assert_eq!(told[..2], ["echo: héllo", "out of paper"]);
    assert_eq!(desk.last_blocks(1)[1]["is_error"], true);
    assert_mentions(&told[2], &[r#"{"width":1}"#, "image/png is left out"]);
    assert!(told[3].len() < 200_000 && told[3].contains("cut here"));
    assert_eq!(told[4], "underscored");

    let environment: Value = serde_json::from_str(&told[5]).unwrap();
    assert_eq!(environment["COLOUR"], "teal");
    for name in ["PEER_TOKEN", "PEER_SECRET"] {
        assert_mentions(&environment[name], &["[REDACTED:"]);
    }
    for name in ["ANTHROPIC_API_KEY", "MY_TOKEN", "OTHER_TOKEN"] {
        assert_eq!(environment.get(name), None);
    }
    assert!(!json!([events, desk.model.requests()]).to_string().contains(TOKEN));
    assert!(!is_alive(desk.server_ids()[0]) && !is_alive(told[6].parse().unwrap()));
}

#[test]
fn stopping_the_agent_cancels_the_call_at_the_server() {
    let desk = Desk::calling(&[("hang", json!({}))]);
    desk.settle(json!({"mcpServers": {"peer": desk.server()}}));
    stop_at_hang(&desk);
    assert_eq!(desk.notes(), ["started", "called hang", "cancelled"]);
    assert!(!is_alive(desk.server_ids()[0]));
}

#[test]
fn a_call_that_takes_too_long_is_cancelled_and_the_run_goes_on() {
    let desk = Desk::calling(&[("hang", json!({}))]);
    let mut server = desk.server();
    server["timeoutSeconds"] = 1.into();
    desk.settle(json!({"mcpServers": {"peer": server}}));
    assert_mentions(&warnings(&desk.events(&FULL, 0)), &["did not answer within 1 s"]);
    assert_mentions(&desk.told(1)[0], &["did not answer within 1 s"]);
}

/// Gives what it printed.
fn stop_at_hang(desk: &Desk) -> String {
    let agent = desk.start(&["--preset", "full", "--jsonl", "-p", "Go"]);
    wait_until("the call", || desk.notes().contains(&"called hang".into()));
    agent.signal("INT");
    agent.finish().expect_code(1).stdout
}

#[test]
fn streamable_http_carries_the_token_a_call_and_a_cancellation() {
    let calls = [("echo", json!({"text": TOKEN})), ("hang", json!({}))];
    let desk = Desk::calling(&calls);
    let mut command = desk.sandbox.peer("mcp/server.js");
    command.arg("http").env("TOKEN", TOKEN).env("NOTES", desk.sandbox.path().join("notes"));
    let server = Process::start(&mut command);
    let url = wait_for("the address", || Some(server.stdout().strip_suffix('\n')?.to_owned()));
    let headers = json!({"Authorization": format!("Bearer {TOKEN}")});
    desk.settle(json!({"mcpServers": {
        "peer": {"type": "http", "url": url, "headers": headers},
        "stranger": {"url": url},
    }}));
    let printed = stop_at_hang(&desk);
    assert_mentions(
        &printed,
        &["echo: [REDACTED:", "stranger is left out: it refused the credentials"],
    );
    wait_until("the cancellation", || desk.notes().contains(&"cancelled".into()));
    wait_until("the session's end", || desk.notes().contains(&"closed".into()));
}

#[test]
fn a_resumed_session_gets_the_servers_that_there_are_now() {
    let desk = Desk::new([Turn::text("Hello.").after_thinking("Hm")]);
    desk.events(&[], 0);
    desk.settle(json!({"mcpServers": {"peer": desk.server()}}));
    let resume = ["--preset", "full", "--resume", "latest"];
    turns(&[("echo", json!({"text": "again"}))]).into_iter().for_each(|turn| desk.model.push(turn));
    desk.events(&resume, 0);
    assert_eq!(desk.told(2), ["echo: again"]);
    desk.settle(json!({}));
    desk.model.push(Turn::text("Alone."));
    desk.events(&resume, 0);
    assert_eq!([0, 1, 3].map(|request| desk.offered(request).len()), [0, 11, 0]);
    assert_eq!(desk.model.rejections(), [""; 0]);
}

#[test]
fn muster_is_a_server_of_its_own_agent_under_the_chat_api() {
    let add = json!({"action": "add", "text": "Close the loop", "verify": "it is closed"});
    let script = [Turn::call("mcp__my_fleet__saipen_ticket", add), Turn::text("Done.")];
    let desk = Desk::new(script).with("MUSTER_PROVIDER", "openai").with("MUSTER_MODEL", "m");
    let url = desk.model.url();
    let desk = desk.with("OPENAI_BASE_URL", url).with("OPENAI_API_KEY", ScriptedModel::KEY);
    let muster = json!({"command": desk.sandbox.binaries().cli, "args": ["mcp"]});
    desk.settle(json!({"mcpServers": {"my fleet": muster, "peer": desk.server()}}));
    desk.events(&FULL, 0);
    assert!(desk.project.read("BOARD.md").contains("Close the loop"));
}
