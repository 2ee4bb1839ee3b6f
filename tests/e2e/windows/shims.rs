//! Agents that are batch files, and lines for cmd.exe.

use std::fs;
use std::path::PathBuf;

use muster_tests::{Agent, Sandbox, Workspace};
use serde_json::json;

use super::muster_in;

/// What npm writes for a package whose program is a script.
const NPM_SHIM: &str = r#"@ECHO off
GOTO start
:find_dp0
SET dp0=%~dp0
EXIT /b
:start
SETLOCAL
CALL :find_dp0

IF EXIST "%dp0%\node.exe" (
  SET "_prog=%dp0%\node.exe"
) ELSE (
  SET "_prog=node"
  SET PATHEXT=%PATHEXT:;.JS;=;%
)

endLocal & goto #_undefined_# 2>NUL || title %COMSPEC% & "%_prog%"  "%dp0%\cli.js" %*
"#;

fn awkward_prompt() -> String {
    "Say \"hi\" & echo > ran\r\n%PATH% !x! ^ | \\\" & echo > ran & \"\nпривет\\".repeat(160)
}

fn with_shim(shim: &str) -> (Sandbox, Workspace, Agent, PathBuf) {
    let sandbox = Sandbox::new();
    let (shop, bin) = (sandbox.workspace("shop"), sandbox.path().join("bin"));
    let node = sandbox.install_agent("node", json!([{"save_input": "heard"}]));
    fs::write(bin.join("claude.cmd"), shim.replace('\n', "\r\n")).unwrap();
    fs::write(bin.join("claude"), "#!/bin/sh\n").unwrap();
    (sandbox, shop, node, bin)
}

#[test]
fn a_batch_file_gets_its_prompt_on_stdin_and_runs_none_of_it() {
    let (sandbox, shop, node, _) = with_shim("@\"%~dp0node.exe\" %*\n");
    let prompt = awkward_prompt();
    assert!(prompt.len() > 10_000);
    muster_in(&sandbox, &shop, &["run", "claude-code", &prompt]).expect_success();
    assert_eq!(fs::read_to_string(shop.root().join("heard")).unwrap(), prompt);
    assert!(!node.calls()[0]["arguments"].to_string().contains("Say"));

    let refused = muster_in(&sandbox, &shop, &["run", "claude-code", &prompt, "--mode=terminal"]);
    assert!(refused.expect_code(1).stderr.contains("cmd.exe"));
    assert!(node.calls().len() == 1 && !shop.root().join("ran").exists());
}

#[test]
fn npms_shim_is_passed_over_so_that_the_prompt_is_one_argument() {
    let (sandbox, shop, node, bin) = with_shim(NPM_SHIM);
    fs::write(bin.join("cli.js"), "").unwrap();
    muster_in(&sandbox, &shop, &["run", "claude-code", &awkward_prompt()]).expect_success();
    let call = node.calls().remove(0);
    let arguments = call["arguments"].as_array().unwrap();
    assert_eq!(arguments[0], json!(bin.join("cli.js")));
    assert_eq!(arguments[arguments.len() - 1], awkward_prompt());
    assert!(!shop.root().join("ran").exists());
}

#[test]
fn a_shell_line_keeps_its_quotes_and_is_never_cut_short() {
    let sandbox = Sandbox::new();
    let (shop, tool) = (sandbox.workspace("shop"), sandbox.install_agent("my tool", json!([])));
    let line = format!(r#""{}" "a & b" c && echo done> "out file""#, tool.path().display());
    muster_in(&sandbox, &shop, &["run", "generic-cli", &line]).expect_success();
    assert_eq!(tool.calls()[0]["arguments"], json!(["a & b", "c"]));
    assert!(shop.root().join("out file").exists());

    let two = muster_in(&sandbox, &shop, &["run", "generic-cli", "echo a\necho b", "--json"]);
    assert!(two.expect_code(1).stdout.contains("only the first line"));
}

#[test]
fn an_editor_is_named_by_a_path_with_backslashes() {
    let sandbox = Sandbox::new();
    let (shop, editor) = (sandbox.workspace("shop"), sandbox.install_agent("my editor", json!([])));
    let line = format!(r#""{}" --profile C:\mine"#, editor.path().display());
    sandbox.configure(json!({"editor_command": line}));
    crate::app::Running::start(&sandbox).app.open_editor(shop.root()).unwrap();
    let call = muster_tests::wait_for("the editor", || editor.calls().pop());
    assert_eq!(call["arguments"], json!(["--profile", r"C:\mine", shop.root()]));
}
