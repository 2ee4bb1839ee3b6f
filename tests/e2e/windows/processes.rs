use std::fs;

use muster_tests::{Agent, Process, Sandbox, Workspace, is_alive, wait_for, wait_until};
use serde_json::json;

use super::muster_in;

fn id_of(agent: &Agent) -> u32 {
    wait_for("a start", || agent.calls().first()?["id"].as_u64()) as u32
}

/// A running agent with a child, and an orphan that has neither its variables nor a living
/// ancestor. Only the Job Object still holds that one.
fn start_family(sandbox: &Sandbox, shop: &Workspace) -> (Process, [u32; 3]) {
    let [child, orphan] =
        ["child", "orphan"].map(|name| sandbox.install_agent(name, json!(["hang"])));
    sandbox.install_agent("parent", json!([{"start": [orphan.path()]}]));
    let agent = sandbox.install_agent("claude", json!([{"run": ["parent"]}, {"run": ["child"]}]));
    let mut command = sandbox.command(&sandbox.binaries().cli);
    let run = Process::start(command.args(["-C", shop.root_str(), "run", "claude-code"]));
    let family = [&agent, &child, &orphan].map(id_of);
    assert_eq!(family.map(is_alive), [true; 3]);
    (run, family)
}

#[test]
fn stopping_through_the_runs_pipe_ends_the_whole_job() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let (run, family) = start_family(&sandbox, &shop);
    let mut bystander = Process::start(&mut sandbox.command(sandbox.path().join("bin/child.exe")));

    muster_in(&sandbox, &shop, &["runs", "stop", "--all"]).expect_success();

    run.finish().expect_code(1);
    wait_until("the family to be gone", || family.map(is_alive) == [false; 3]);
    assert!(bystander.is_running());
    assert_eq!(muster_in(&sandbox, &shop, &["runs", "--json"]).json()[0]["outcome"], "killed");
}

#[test]
fn what_an_agent_leaves_behind_is_ended() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let left = sandbox.install_agent("left", json!([{"write": ["ready", ""]}, "hang"]));
    sandbox.install_agent("claude", json!([{"start": [left.path()]}, {"await": "ready"}]));
    muster_in(&sandbox, &shop, &["run", "claude-code"]).expect_success();
    wait_until("the leftover to be gone", || !is_alive(id_of(&left)));
}

/// Runs `echo TEXT`, and exits with 3.
fn echo_in_a_terminal(text: &str) {
    let sandbox = Sandbox::new();
    let (shop, line) = (sandbox.workspace("shop"), format!("echo {text} && exit 3"));
    let words = ["run", "generic-cli", &line, "--mode=terminal", "--json"];
    let run = muster_in(&sandbox, &shop, &words).expect_code(1).json();
    assert_eq!(run["exit_code"], 3, "{run}");
    let shown = muster_in(&sandbox, &shop, &["runs", "show", run["id"].as_str().unwrap()]).stdout;
    assert!(shown.lines().any(|line| line.trim() == text), "{shown}");
}

#[test]
fn a_terminal_run_shows_its_output_and_exit_code() {
    echo_in_a_terminal("plain");
}

#[test]
fn a_line_in_a_terminal_keeps_its_quotes() {
    echo_in_a_terminal(r#""in quotes""#);
}

/// No test can see a console window flash, so this reads the source.
#[test]
fn every_child_is_made_where_its_console_is_hidden() {
    let source =
        std::path::absolute(env!("CARGO_MANIFEST_DIR")).unwrap().with_file_name("src-tauri");
    let is_shipped = |entry: &walkdir::DirEntry| {
        !["tests", "tests.rs", "xtask", "target"].iter().any(|name| entry.file_name() == *name)
    };
    let files = walkdir::WalkDir::new(&source).sort_by_file_name().into_iter();
    let files = files.filter_entry(is_shipped).map(|entry| entry.unwrap().into_path());
    let makes_a_command = |file: &std::path::PathBuf| {
        let text = fs::read_to_string(file).unwrap();
        text.split("mod tests").next().unwrap().contains("Command::new(")
    };
    let makers: Vec<_> = files
        .filter(|file| file.extension().is_some_and(|end| end == "rs"))
        .filter(makes_a_command)
        .collect();
    let hiding = ["crates/cli/src/commands/window.rs", "crates/process/src/environment/mod.rs"];
    assert_eq!(makers, hiding.map(|file| source.join(file)), "use `Environment::command`");
}
