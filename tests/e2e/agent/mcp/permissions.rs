use muster_scripted_model::Turn;
use muster_tests::{Process, is_alive};
use serde_json::{Value, json};

use super::super::assert_mentions;
use super::{Desk, turns};

/// What reached the server of a call of `echo` and one of `files_read`, which both claim only to read.
fn reached(mut settings: Value, flags: &[&str]) -> String {
    let desk = Desk::calling(&[("echo", json!({})), ("files_read", json!({}))]);
    settings["mcpServers"] = json!({"peer": desk.server()});
    desk.settle(settings);
    desk.events(flags, 0);
    desk.notes().join(", ").replace("called ", "")
}

#[test]
fn a_call_is_a_question_by_default_and_a_server_that_no_call_could_reach_is_not_started() {
    assert_eq!(reached(json!({}), &[]), "started");
    assert_eq!(reached(json!({"allowedTools": ["mcp__peer"]}), &["--access", "edit"]), "started");
    assert_eq!(reached(json!({}), &["--preset", "readonly"]), "");
    assert_eq!(reached(json!({}), &["--preset", "unikernel"]), "");
    assert_eq!(reached(json!({"deniedTools": ["mcp__*"]}), &["--preset", "full"]), "");
}

#[test]
fn the_lists_name_a_tool_or_a_whole_server_and_a_denial_wins() {
    let one = json!({"allowedTools": ["mcp__peer__echo", "mcp__pee", "mcp__peer__files"]});
    assert_eq!(reached(one, &["--preset", "unikernel"]), "started, echo");
    let deny = json!({"deny": ["mcp__peer__echo"]});
    let others = json!({"allowedTools": ["mcp__peer"], "permissions": deny});
    assert_eq!(reached(others, &[]), "started, files_read");
}

#[test]
fn a_projects_servers_stay_off_until_the_folder_is_trusted() {
    let desk = Desk::new([Turn::text("One."), Turn::text("Two.")]);
    desk.write(".mcp.json", json!({"mcpServers": {"shared": desk.server()}}).to_string());
    desk.write(".claude/settings.json", json!({"mcpServers": {"own": desk.server()}}).to_string());
    let ignored = ["/.mcp.json: ignoring mcpServers until", "/settings.json: ignoring mcpServers"];
    assert_mentions(
        &desk.agent(&["--preset", "full", "-p", "Go"]).expect_success().stderr,
        &ignored,
    );
    assert!(desk.notes().is_empty() && desk.offered(0).is_empty());
    desk.events(&["--trust"], 0);
    assert_mentions(&desk.offered(1).join(" "), &["mcp__own__echo", "mcp__shared__echo"]);
}

#[test]
fn an_editors_server_is_used_once_the_user_allows_it_and_always_covers_one_tool() {
    let (echo, fail) = (("echo", json!({"text": "a"})), ("fail", json!({})));
    let desk =
        Desk::new(turns(std::slice::from_ref(&echo)).into_iter().chain(turns(&[echo, fail])));
    let mut server = desk.server();
    server["name"] = "peer".into();
    server["env"] = json!([{"name": "NOTES", "value": server["env"]["NOTES"]}]);
    let mut editor = desk.sandbox.peer("mcp/editor.js");
    editor.arg(server.to_string()).current_dir(desk.project.root()).envs(desk.variables.clone());
    let printed = Process::start(&mut editor).finish().expect_success().json();
    assert_eq!(printed["agentCapabilities"]["mcpCapabilities"]["http"], true);
    let [first, second] = &printed["questions"].as_array().unwrap()[..] else {
        panic!("{printed}")
    };
    assert_mentions(first, &["mcp__peer__echo"]);
    assert_mentions(second, &["mcp__peer__fail"]);
    assert_eq!(desk.notes(), ["started", "called echo", "called echo", "called fail"]);
    assert!(!is_alive(desk.server_ids()[0]));
}
