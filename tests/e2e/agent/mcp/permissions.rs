use muster_scripted_model::Turn;
use serde_json::{Value, json};

use super::super::assert_mentions;
use super::Desk;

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
